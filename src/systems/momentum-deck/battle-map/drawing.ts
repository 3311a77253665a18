import { favorText } from '../engine/benefit.ts';
import type { MomentumGame } from '../engine/rules.ts';
import type { BattleMap } from '../engine/table.ts';
import type { DrawingOf } from '../../../kit/art/drawing.ts';

/** A dealt map for paper, where the reader's own tokens stand on it. */
export function mapDrawing(game: MomentumGame, { columns, cards }: BattleMap): DrawingOf<'map'> {
  const squares = cards.map((card) => ({ card, text: favorText(game, card, 'short') }));
  return { kind: 'map', columns, squares };
}
