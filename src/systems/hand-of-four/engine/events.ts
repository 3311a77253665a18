import type { Card } from '../../../kit/engine/cards.ts';
import type { Ask, Laid, Result } from './check.ts';
import type { CardMove } from './moves.ts';

export type Event =
  /** `ask` is empty where the cards had nothing to meet, and only a Joker fails. */
  | { type: 'played'; move: CardMove; laid: Laid; ask: Ask; result: Result }
  | { type: 'flipped'; card: Card; ask?: Ask; result: Result }
  /** `wanted` is more than the hand when the deck was short. */
  | { type: 'drew'; who: number; hand: Card[]; wanted: number }
  | { type: 'reshuffled'; who: number; cause: 'joker' | 'short-hand' | 'empty-deck' }
  /** `wanted` is below `to` when it would have been negative. */
  | { type: 'initiative'; who: number; from?: number; to: number; wanted: number }
  | { type: 'damaged'; who: number; amount: number; from: number }
  | { type: 'engaged'; who: number; by: number }
  | { type: 'moved'; who: number; to: number; extra: boolean; brokeAway: boolean }
  | { type: 'passed'; who: number }
  | { type: 'dropped'; who: number }
  | { type: 'chased'; from: number; to: number; needs: number }
  | { type: 'chase-began'; needs: number }
  | { type: 'combat-began' | 'combat-ended' | 'time-passed' };
