import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { kindOdds } from './draw-odds.ts';

export function headlines(game: MomentumGame): Headline[] {
  return Object.entries(game.attacks).flatMap(([kind, { name }]) =>
    headline(
      `${game.id}/${kind}`,
      `${game.title}, a bonus for ${name}`,
      kindOdds(game, [kind]).chance,
    ),
  );
}
