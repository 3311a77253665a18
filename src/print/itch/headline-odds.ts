import type Fraction from 'fraction.js';
import { daggerdeckGames, twistsFor } from '../../engine/daggerdeck/house-rules.ts';
import type { DaggerdeckGame } from '../../engine/daggerdeck/rules.ts';
import type { Circumstances } from '../../engine/duality/circumstances.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { askOddsOf } from '../../odds/daggerdeck/question.ts';
import { diceOdds } from '../../odds/dice.ts';
import { fractionText } from '../../odds/figures.ts';
import { chanceOfSuccess, chancesOf, type Odds } from '../../odds/odds.ts';

/** A figure that a reader would want to hear of if it moved. */
export interface Headline {
  /** The same from one release to the next. */
  id: string;
  label: string;
  chance: string;
}

const DIFFICULTY = 15;

function headline(id: string, label: string, chance?: Fraction): Headline[] {
  return chance ? [{ id, label, chance: fractionText(chance) }] : [];
}

function rollHeadlines(
  { id, title }: { id: string; title: string },
  oddsOf: (roll: Circumstances) => Odds | undefined,
): Headline[] {
  const [plain, helped] = [oddsOf({}), oddsOf({ advantage: 1 })];
  const chances = plain && chancesOf(plain, DIFFICULTY);
  const success = `${title}, success at Difficulty ${DIFFICULTY}`;
  return [
    ...headline(`${id}/success`, success, chances?.success),
    ...headline(
      `${id}/advantage`,
      `${success} with advantage`,
      helped && chanceOfSuccess(helped, DIFFICULTY),
    ),
    ...headline(`${id}/hope`, `${title}, a roll with Hope`, chances?.hope),
    ...headline(`${id}/critical`, `${title}, a critical`, chances?.critical),
  ];
}

function gameHeadlines(rules: RuleSet, game: DaggerdeckGame): Headline[] {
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
    const label = `${title} in ${game.title}, a critical from two sevens`;
    return answer.ok
      ? headline(`${game.id}/${id}/sevens`, label, chancesOf(answer.odds).critical)
      : [];
  });
  return [...rollHeadlines(game, blind), ...doubles];
}

/** Exact odds from a fresh pack, with no modifier. */
export function headlineOdds(rules: RuleSet): Headline[] {
  const dice = Object.values(rules.games).filter(({ system }) => String(system) === 'duality-dice');
  return [
    ...daggerdeckGames(rules).flatMap((game) => gameHeadlines(rules, game)),
    ...dice.flatMap((game) => rollHeadlines(game, (roll) => diceOdds(rules.core, roll))),
  ];
}
