import { rankOf } from '../../../kit/engine/cards.ts';
import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holdingOdds, reachOdds } from './hand-odds.ts';
import { say } from './words/index.ts';

export function headlines(game: HandOfFourGame): Headline[] {
  const { id, title, targets } = game;
  const royal = holdingOdds(game, (card) => game.royals.some((rank) => rank === rankOf(card)));
  return [
    ...headline(`${id}/mighty`, say('mighty', { game: title }), reachOdds(game, targets.mighty)),
    ...headline(`${id}/royal`, say('royal', { game: title }), royal.any),
  ];
}
