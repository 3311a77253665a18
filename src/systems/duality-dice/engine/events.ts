import type { CardDie } from '../../../kit/engine/card-dice.ts';
import type { Card } from '../../../kit/engine/cards.ts';
import type { Duality, Outcome } from '../../duality/engine/outcome.ts';
import type { Charge } from './costs.ts';
import type { Harm } from './harm.ts';
import type { DamageMove, DiceMove, GmAttackMove, RestChoice, RollMove } from './moves.ts';
import type { Character, Condition, Thresholds, Track } from './table.ts';

/** One die, rolled or drawn. */
export interface Thrown {
  sides: CardDie;
  face: number;
  /** All that were turned for it, of which the last counts. None for a real die. */
  cards: Card[];
}

/** The Hope die and the Fear die, or two cards. */
export interface Pair {
  dice: [Thrown, Thrown];
  with: Duality;
}

export interface Roll {
  move: RollMove;
  pair: Pair;
  /** For advantage or disadvantage. */
  own?: Thrown;
  helpers: Thrown[];
  bonus: number;
  outcome: Outcome;
}

export type Event =
  /** `bought` is the purchase in words. */
  | ({ type: 'paid'; bought: string } & Charge)
  | { type: 'moved'; who: number; track: Track; from: number; to: number; wanted: number }
  | { type: 'reshuffled' }
  | { type: 'rolled'; roll: Roll; taken: boolean }
  | {
      type: 'attacked';
      move: GmAttackMove;
      target: Condition[];
      dice: Thrown[];
      kept: Thrown;
      total: number;
      critical: boolean;
      hit: boolean;
    }
  | {
      type: 'threw';
      move: DiceMove;
      dice: Thrown[];
      kept: Thrown[];
      /** What a critical adds. */
      extra: number;
      total: number;
    }
  | { type: 'harmed'; move: DamageMove; thresholds: Thresholds; harm: Harm }
  | { type: 'overflowed'; who: number }
  | { type: 'condition'; who: number; condition: Condition; has: boolean }
  | { type: 'became'; who: number; state: Character['state'] }
  | { type: 'recovered'; who: number; choice: RestChoice; amount: number; die?: Thrown }
  | { type: 'rested'; length: 'short' | 'long'; die: Thrown; fear: number }
  | { type: 'blazed' }
  | { type: 'avoided'; who: number; die: Thrown; scarred: boolean }
  | { type: 'risked'; pair: Pair; cleared: number }
  | { type: 'leveled'; who: number; level: number }
  | { type: 'new-night' };

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** An event's dice, in the order that they were rolled. */
export function thrownIn(event: Event): Thrown[] {
  switch (event.type) {
    case 'rolled': {
      const { pair, own, helpers } = event.roll;
      return [...pair.dice, ...(own ? [own] : []), ...helpers];
    }
    case 'risked':
      return event.pair.dice;
    case 'attacked':
    case 'threw':
      return event.dice;
    default:
      return 'die' in event && event.die ? [event.die] : [];
  }
}
