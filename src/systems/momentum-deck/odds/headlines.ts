import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { kindOdds } from './draw-odds.ts';
import { say } from './words/index.ts';

export function headlines(game: MomentumGame): Headline[] {
  return Object.entries(game.attacks).flatMap(([kind, { name }]) =>
    headline(
      `${game.id}/${kind}`,
      say('bonus', { game: game.title, kind: name }),
      kindOdds(game, [kind]).chance,
    ),
  );
}
