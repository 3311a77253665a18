import type { Card } from '../../../kit/engine/cards.ts';
import { counted } from '../../../kit/input/english.ts';
import { Dealer } from '../engine/dealer.ts';
import { packOf, type HandOfFourGame } from '../engine/rules.ts';
import type { Holder, Table } from '../engine/table.ts';
import { seededRandom } from '../../../kit/engine/piles.ts';
import type { Path } from '../../../kit/input/yaml.ts';
import { Impossible } from '../../../kit/examples/player.ts';
import { stackPiles } from '../../../kit/examples/stacking.ts';
import { SEAT_KEYS, type HandOfFourExample } from './schema.ts';

interface Given {
  hand?: Card[];
  deck?: Card[];
  discard?: Card[] | 'rest';
}

function holderOf(
  game: HandOfFourGame,
  { hand = [], deck, discard }: Given,
  pathTo: (key: string) => Path,
  random: readonly number[],
): Holder {
  const stacking = {
    pack: packOf(game),
    deck: { path: pathTo('deck'), cards: deck },
    discard: { path: pathTo('discard'), cards: discard },
    elsewhere: [{ path: pathTo('hand'), cards: hand }],
  };
  return { ...stackPiles(stacking, random), hand: [...hand] };
}

/** Refuses a name that a step's `by` couldn't tell from another. */
export function checkNames(names: readonly string[], pathTo: (at: number) => Path): void {
  const taken = new Set(['gm', 'player', 'nobody']);
  for (const [at, name] of names.entries()) {
    if (taken.has(name.toLowerCase())) {
      throw new Impossible(pathTo(at), `The name "${name}" is taken.`, 'Choose another.');
    }
    taken.add(name.toLowerCase());
  }
}

function checkSetup(game: HandOfFourGame, example: HandOfFourExample): void {
  const stray = Object.entries(example).find(([key, value]) => key in SEAT_KEYS && value);
  if (example.seats && stray) {
    const message = `"${stray[0]}" doesn't belong here.`;
    throw new Impossible([stray[0]], message, 'Give it to one of the "seats".');
  }
  checkNames(example.seats?.map(({ name }) => name) ?? [], (at) => ['seats', at, 'name']);
  for (const [at, { hand = [] }] of (example.seats ?? [example]).entries()) {
    if (hand.length <= game.hand) continue;
    const message = `A hand has ${counted(game.hand, 'card')}, and this names ${hand.length}.`;
    throw new Impossible(example.seats ? ['seats', at, 'hand'] : ['hand'], message, 'Name fewer.');
  }
}

/** The table as the example lays it out. A player who is given no hand is dealt one. */
export function tableOf(game: HandOfFourGame, example: HandOfFourExample, seed: number): Table {
  checkSetup(game, example);
  const players = example.seats ?? [{ ...example, name: '' }];
  const seats = players.map((given, at) => {
    const pathTo = (key: string): Path => (example.seats ? ['seats', at, key] : [key]);
    const holder = holderOf(game, given, pathTo, seededRandom(seed, at + 1));
    return { name: given.name, specialty: given.specialty, ...holder };
  });
  const gms = {
    hand: example['gm-hand'],
    deck: example['gm-deck'],
    discard: example['gm-discard'],
  };
  const gm = holderOf(game, gms, (key) => [`gm-${key}`], seededRandom(seed));

  const dealer = new Dealer(game, { seats, gm });
  for (const [at, { hand }] of players.entries()) if (!hand) dealer.newHand(at, game.hand);
  return dealer.table;
}
