import { PACK } from '../../../kit/engine/cards.ts';
import { playAll, type Event, type Move } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { squareName, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { seededRandom } from '../../../kit/engine/piles.ts';
import { byId, gameOf } from '../../../kit/engine/rule-set.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import { Impossible, type Facts, type Player } from '../../../kit/examples/player.ts';
import { stackPiles, unstack } from '../../../kit/examples/stacking.ts';
import { momentumExample, type MomentumExample, type MomentumStep } from './schema.ts';

interface State {
  game: MomentumGame;
  table: Table;
}

function kindNamed({ attacks }: MomentumGame, kind: string, key: string): string {
  if (byId(attacks, kind)) return kind;
  const fix = suggest(kind, Object.keys(attacks));
  throw new Impossible([key], `This game has no kind of attack called "${kind}".`, fix);
}

function squareNamed({ map }: Table, name: string): number {
  if (!map) throw new Impossible(['square'], 'No map is dealt.', 'Add a "deal-map" step first.');
  const names = map.cards.map((_, at) => squareName(map.columns, at));
  if (names.includes(name.toUpperCase())) return names.indexOf(name.toUpperCase());
  const fix = `Name one from A1 to ${names.at(-1)}.`;
  throw new Impossible(['square'], `The map has no square "${name}".`, fix);
}

function movesOf({ game, table }: State, step: MomentumStep): Move[] {
  if (step.do === 'end-combat') return [{ do: step.do }];
  if (step.do === 'deal-map') {
    const { columns = game.map.columns, rows = game.map.rows } = step;
    return [{ do: step.do, columns, rows }];
  }
  const { by: name = '', role, square, attack, then = [] } = step;
  const immune = step['immune-to-criticals'];
  const kind = attack === undefined ? undefined : kindNamed(game, attack, 'attack');
  const placing: Move[] = square ? [{ do: 'place', name, square: squareNamed(table, square) }] : [];
  return [
    ...placing,
    { do: 'start-turn', name, role },
    { do: 'attack', kind, immune, damages: step['deals-damage'] },
    ...then.map((it): Move => ({ do: 'attack', kind: kindNamed(game, it, 'then'), immune })),
    { do: 'end-turn' },
  ];
}

function factsOfEvents(events: readonly Event[]): Facts {
  const [first, ...later] = events.filter((it) => it.type === 'attacked').map((it) => it.benefit);
  if (!first) return {};
  return {
    'attack-bonus': first.attack,
    'damage-bonus': first.damage,
    threat: first.threat,
    'auto-hit': first.autoHit,
    'later-bonus': later.length > 0 ? later.reduce((sum, it) => sum + it.attack, 0) : undefined,
  };
}

export const momentumPlayer: Player<MomentumExample, State> = {
  schema: momentumExample,

  start(example, rules, seed) {
    const game = gameOf(rules, example.game, 'momentum-deck');
    const stacking = {
      pack: PACK,
      deck: { path: ['deck'], cards: example.deck },
      discard: { path: ['discard'], cards: example.discard },
      elsewhere: [],
    };
    const piles = stackPiles(stacking, seededRandom(seed));
    return { game, table: { ...piles, foes: example.foes ?? game.foes } };
  },

  play(state, step) {
    const { game, table } = state;
    const verdict = playAll(game, { ...table, stacked: step.shuffled }, movesOf(state, step));
    if (!verdict.ok) return verdict;
    unstack(verdict.state, ['shuffled']);
    return {
      ok: true,
      state: { game, table: verdict.state },
      facts: factsOfEvents(verdict.events),
      telling: tell(game, table, verdict.events),
    };
  },

  facts({ table }) {
    const { deck, discard } = table;
    return { hand: [], 'deck-size': deck.length, 'discard-size': discard.length, 'hole-size': 0 };
  },

  held() {
    return [];
  },

  live(start, { game, steps }) {
    const turns = steps.filter((step) => step.do === 'turn');
    const cast = new Map(turns.map(({ by = '', role = 'player' }) => [by, { name: by, role }]));
    const stacked = steps.flatMap((step) => step.shuffled ?? []);
    const table = stacked.length > 0 ? { ...start.table, stacked } : start.table;
    const props = { game, table, cast: [...cast.values()] };
    const [first] = steps;
    const dealt = first?.do === 'deal-map' && playAll(start.game, table, movesOf(start, first));
    return dealt && dealt.ok
      ? { script: 'battle-map', props: { ...props, table: dealt.state } }
      : { script: 'momentum-deck', props };
  },
};
