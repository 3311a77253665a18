import type { Card, SuitName } from '../../../kit/engine/cards.ts';
import { copyPiles, seededRandom, shuffledPiles, type Piles } from '../../../kit/engine/piles.ts';
import { asIs } from '../../../kit/engine/telling.ts';
import type { Played } from '../../../kit/engine/verdict.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { packOf, type HandOfFourGame } from './rules.ts';
import { say } from './words/index.ts';

/** Everyone has cards of their own. */
export interface Holder extends Piles {
  hand: Card[];
}

export interface Character {
  /** Empty for the lone player of an example. */
  name: string;
  specialty?: SuitName;
}

export type Seat = Holder & Character;

export interface Creature {
  name: string;
  /** What a reader sees in place of the name. */
  called?: Message;
  /** Only foes have it. */
  peril?: number;
  /** Absent until a card is played for it. */
  initiative?: number;
  /** An index into `Fight.zones`. */
  zone: number;
  /** Those whose attacks hold it in its zone. */
  engagedBy: number[];
  /** All the damage that it has taken. The system has no hit points of its own. */
  damage: number;
  out: boolean;
  turn: 'waiting' | 'taking' | 'done';
  /** Whether this round's free move, and its major action, are used. */
  moved: boolean;
  acted: boolean;
}

export interface Fight {
  round: number;
  /** Their names. Each borders the next. */
  zones: string[];
  /** The characters in the order of their seats, then the foes. */
  creatures: Creature[];
}

export interface Chase {
  successes: number;
  needs: number;
}

/** Plain JSON, so that it can be sent to a page. */
export interface Table {
  seats: Seat[];
  gm: Holder;
  chase?: Chase;
  fight?: Fight;
}

/** Creatures are numbered as in `Fight.creatures`, so any number past the seats is the GM's. */
export function isFoe(table: Table, who: number): boolean {
  return who >= table.seats.length;
}

export function holderOf(table: Table, who: number): Holder {
  return table.seats[who] ?? table.gm;
}

export function creatureAt(table: Table, who: number): Creature {
  const creature = table.fight?.creatures[who];
  if (!creature) throw new RangeError(`No creature ${who} is in a fight.`);
  return creature;
}

export function namedAt(table: Table, who: number): Message {
  const creature = table.fight?.creatures[who];
  if (creature?.called) return creature.called;
  const { name } = creature ?? table.seats[who] ?? {};
  return name ? asIs(name) : say.message(name === undefined ? 'theGm' : 'theCharacter');
}

export function nameOf(table: Table, who: number): string {
  return textOf(namedAt(table, who));
}

function copyHolder<Kind extends Holder>(holder: Kind): Kind {
  return { ...copyPiles(holder), hand: [...holder.hand] };
}

export function copyTable({ seats, gm, chase, fight }: Table): Table {
  const table: Table = { seats: seats.map(copyHolder), gm: copyHolder(gm) };
  if (chase) table.chase = { ...chase };
  if (fight) table.fight = { ...fight, creatures: fight.creatures.map((it) => ({ ...it })) };
  return table;
}

export interface Setup {
  party: readonly Character[];
}

/** Shuffles everyone's pack, and deals the players their hands. */
export function startTable(
  game: HandOfFourGame,
  { party }: Setup,
  seed: number,
): Played<Table, never> {
  const dealt = (stream: number, size: number): Holder => {
    const piles = shuffledPiles(packOf(game), seededRandom(seed, stream));
    return { ...piles, hand: piles.deck.slice(0, size), deck: piles.deck.slice(size) };
  };
  const state = {
    seats: party.map((character, at) => ({ ...character, ...dealt(at + 1, game.hand) })),
    gm: dealt(0, 0),
  };
  return { ok: true, state, events: [] };
}
