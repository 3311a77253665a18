import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { Circumstances } from '../../duality/engine/circumstances.ts';
import { rollHeadlines } from '../../duality/odds/headlines.ts';
import { chancesOf, type Odds } from '../../duality/odds/odds.ts';
import { twistsFor } from '../engine/house-rules.ts';
import type { DaggerdeckGame } from '../engine/rules.ts';
import { askOddsOf } from './question.ts';
import { say } from './words/index.ts';

export function headlines(game: DaggerdeckGame, rules: RuleSet): Headline[] {
  const blind = (roll: Circumstances): Odds | undefined => {
    const answer = askOddsOf(rules, { ...roll, game: game.id }, { do: 'roll' });
    return answer.ok ? answer.odds : undefined;
  };
  const doubles = twistsFor(rules, game.id).flatMap(({ id, title, move }) => {
    if (move !== 'play-double') return [];
    const answer = askOddsOf(
      rules,
      { game: game.id, twists: [id] },
      { do: move, play: ['7S', '7H'] },
    );
    const label = say('sevens', { twist: title, game: game.title });
    return answer.ok
      ? headline(`${game.id}/${id}/sevens`, label, chancesOf(answer.odds).critical)
      : [];
  });
  return [...rollHeadlines(game, blind), ...doubles];
}
