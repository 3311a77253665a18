import type { CardDie } from '../../../kit/engine/card-dice.ts';

/** A seat's index, or the GM. */
export type Who = number | 'gm';

export interface DiceMove {
  do: 'draw-dice';
  by?: Who;
  sides: CardDie;
  count?: number;
  modifier?: number;
  /** The GM's advantage and disadvantage: draw several, and count only one. */
  keep?: 'highest' | 'lowest';
}

/** The death move: a pair from the deck, never the hand. */
export interface RiskItAllMove {
  do: 'risk-it-all';
  seat?: number;
}

export const MOST_DICE = 12;
