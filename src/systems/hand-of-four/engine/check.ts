import {
  rankOf,
  SUIT_NAMES,
  suitOf,
  valueOf,
  type Card,
  type SuitName,
} from '../../../kit/engine/cards.ts';
import type { HandOfFourGame } from './rules.ts';

export const SIGNS = ['add', 'subtract'] as const;
export type Sign = (typeof SIGNS)[number];

export interface Term {
  card: Card;
  sign: Sign;
}

/** What a check names. Meeting any of it succeeds. */
export interface Ask {
  target?: number;
  suit?: SuitName;
  royal?: boolean;
}

/** All that goes into a total. */
export interface Laid {
  terms: readonly Term[];
  adjust?: number;
  /** Without a card if the deck was empty. */
  push?: { card?: Card; sign: Sign };
}

export interface Result {
  total: number;
  joker: boolean;
  met: (keyof Ask)[];
  success: boolean;
  exact: boolean;
  boon: boolean;
  mishap: boolean;
}

export function worthOf({ card, sign }: Term): number {
  // Not a plain minus, which would make a subtracted Joker −0.
  return sign === 'add' ? valueOf(card) : 0 - valueOf(card);
}

export function isOfSuit(card: Card, suit: SuitName | undefined): boolean {
  const own = suitOf(card);
  return own !== undefined && SUIT_NAMES[own] === suit;
}

/** The numbers of the sum, in the order that they land. */
export function addendsOf({ terms, adjust, push }: Laid): number[] {
  return [
    ...terms.map(worthOf),
    ...(adjust ? [adjust] : []),
    ...(push?.card ? [worthOf({ card: push.card, sign: push.sign })] : []),
  ];
}

export function totalOf(laid: Laid): number {
  return addendsOf(laid).reduce((sum, addend) => sum + addend, 0);
}

export function hasJoker({ terms, push }: Laid): boolean {
  return push?.card === 'JOKER' || terms.some(({ card }) => card === 'JOKER');
}

/** A check that names nothing asks for the usual value. */
export function askOf(game: HandOfFourGame, { target, suit, royal }: Ask): Ask {
  if (target === undefined && !suit && !royal) return { target: game.targets.usual };
  return { target, suit, royal };
}

export function judge(game: HandOfFourGame, ask: Ask, laid: Laid): Result {
  const total = totalOf(laid);
  const joker = hasJoker(laid);
  const first = laid.terms[0]?.card;
  const met: Result['met'] = [];
  if (first && !joker) {
    if (ask.target !== undefined && total >= ask.target) met.push('target');
    if (isOfSuit(first, ask.suit)) met.push('suit');
    if (ask.royal && game.royals.some((rank) => rank === rankOf(first))) met.push('royal');
  }
  const success = met.length > 0;
  return {
    total,
    joker,
    met,
    success,
    exact: !joker && total === ask.target,
    boon: met.length > 1,
    mishap: joker || (!success && laid.push !== undefined),
  };
}
