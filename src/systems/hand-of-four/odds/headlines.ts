import { rankOf } from '../../../kit/engine/cards.ts';
import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holdingOdds, reachOdds } from './hand-odds.ts';

export function headlines(game: HandOfFourGame): Headline[] {
  const { id, title, targets } = game;
  const royal = holdingOdds(game, (card) => game.royals.some((rank) => rank === rankOf(card)));
  return [
    ...headline(
      `${id}/mighty`,
      `${title}, a first hand that adds up to a mighty feat`,
      reachOdds(game, targets.mighty),
    ),
    ...headline(`${id}/royal`, `${title}, a first hand with a royal card`, royal.any),
  ];
}
