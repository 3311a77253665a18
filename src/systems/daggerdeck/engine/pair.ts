import { isRed, valueOf, type Card } from '../../../kit/engine/cards.ts';
import { modifierOf } from '../../duality/engine/circumstances.ts';
import type { Duality } from '../../duality/engine/outcome.ts';
import { merit, readPair } from '../../duality/engine/pair.ts';
import type { HouseRules } from './house-rules.ts';
import type { RollMove, Side } from './moves.ts';
import type { Source, Terms } from './rules.ts';

/*
 * A roll's pair, in two halves: where its cards come from, and what they mean. The engine fills a
 * layout from the table and the odds fill it with every possible card, and both read it here.
 */

/** Each step gives one card that counts. The two cards of a double are one step. */
export type Step = { from: 'hand'; cards: Card[] } | { from: Source };

export interface Reading {
  /** Of the pair alone. */
  sum: number;
  with: Duality;
  kept?: Side;
  /** For a risked double. */
  held?: boolean;
}

export function termsOf(rules: HouseRules, move: RollMove): Terms {
  return (move.do === 'roll' ? undefined : rules.moves[move.do]) ?? {};
}

export function layoutOf(rules: HouseRules, move: RollMove): Step[] {
  const { partners = 'deck', risk } = termsOf(rules, move);
  const play = move.play ?? [];
  const played = play.map((card): Step => ({ from: 'hand', cards: [card] }));
  switch (move.do) {
    case 'roll':
      return [played[0] ?? { from: 'deck' }, { from: 'deck' }];
    case 'play-two':
      return [...played, { from: partners }, { from: partners }];
    case 'play-double':
      return [
        { from: 'hand', cards: play },
        ...(risk ? Array.from({ length: risk.cards }, () => ({ from: risk.from })) : []),
      ];
  }
}

function cardAt(cards: readonly Card[], at: number): Card {
  const card = cards[at];
  if (!card) throw new RangeError('The layout is not filled.');
  return card;
}

function readTwo(move: RollMove, cards: readonly Card[]): Reading {
  const left = readPair(cardAt(cards, 0), cardAt(cards, 2));
  const right = readPair(cardAt(cards, 1), cardAt(cards, 3));
  const modifier = modifierOf(move);
  const rightIsBetter =
    merit(right.sum + modifier, right.with, move.difficulty) >
    merit(left.sum + modifier, left.with, move.difficulty);
  const kept = move.keep ?? (rightIsBetter ? 'right' : 'left');
  const reading = kept === 'left' ? left : right;
  return { sum: reading.sum, with: reading.with, kept };
}

/** The color of the highest card. Equal cards are no critical here, and are Hope only if red. */
function riskColors(cards: readonly Card[]): Duality {
  const highest = Math.max(...cards.map(valueOf));
  return cards.every((card) => valueOf(card) < highest || isRed(card)) ? 'hope' : 'fear';
}

function readDouble({ risk, loss }: Terms, cards: readonly Card[]): Reading {
  const number = valueOf(cardAt(cards, 0));
  const sum = number * 2;
  if (!risk) return { sum, with: 'critical' };
  const turned = cards.slice(1);
  const lost =
    risk.lost === 'sum-higher'
      ? turned.reduce((total, card) => total + valueOf(card), 0) > sum
      : turned.some((card) => valueOf(card) > number);
  if (!lost) return { sum, with: 'critical', held: true };
  return { sum, with: loss === 'risk-cards' ? riskColors(turned) : 'fear', held: false };
}

/** `cards` are the ones that count, one for each step of the layout. */
export function readLayout(rules: HouseRules, move: RollMove, cards: readonly Card[]): Reading {
  switch (move.do) {
    case 'roll':
      return readPair(cardAt(cards, 0), cardAt(cards, 1));
    case 'play-two':
      return readTwo(move, cards);
    case 'play-double':
      return readDouble(termsOf(rules, move), cards);
  }
}

/** The steps of a Play Two layout that make up one side's pair. */
export function pairOn<Item>(side: Side, steps: readonly Item[]): Item[] {
  return steps.filter((_, at) => at % 2 === (side === 'left' ? 0 : 1));
}
