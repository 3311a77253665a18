import type Fraction from 'fraction.js';
import { rankOf } from '../../kit/engine/cards.ts';
import { twistsFor } from '../../systems/daggerdeck/engine/house-rules.ts';
import type { DaggerdeckGame } from '../../systems/daggerdeck/engine/rules.ts';
import type { Circumstances } from '../../systems/duality/engine/circumstances.ts';
import type { HandOfFourGame } from '../../systems/hand-of-four/engine/rules.ts';
import type { MomentumGame } from '../../systems/momentum-deck/engine/rules.ts';
import type { RuleSet } from '../../kit/engine/rule-set.ts';
import { askOddsOf } from '../../systems/daggerdeck/odds/question.ts';
import { diceOdds } from '../../systems/duality/odds/dice.ts';
import { fractionText } from '../../kit/odds/figures.ts';
import { holdingOdds, reachOdds } from '../../systems/hand-of-four/odds/hand-odds.ts';
import { kindOdds } from '../../systems/momentum-deck/odds/draw-odds.ts';
import { chanceOfSuccess, chancesOf, type Odds } from '../../systems/duality/odds/odds.ts';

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

function daggerdeckHeadlines(rules: RuleSet, game: DaggerdeckGame): Headline[] {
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

function handOfFourHeadlines(game: HandOfFourGame): Headline[] {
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

function momentumHeadlines(game: MomentumGame): Headline[] {
  return Object.entries(game.attacks).flatMap(([kind, { name }]) =>
    headline(
      `${game.id}/${kind}`,
      `${game.title}, a bonus for ${name}`,
      kindOdds(game, [kind]).chance,
    ),
  );
}

/** Exact odds from a fresh pack, with no modifier. */
export function headlineOdds(rules: RuleSet): Headline[] {
  return Object.values(rules.games).flatMap((game) => {
    if (game.system === 'daggerdeck') return daggerdeckHeadlines(rules, game);
    if (game.system === 'hand-of-four') return handOfFourHeadlines(game);
    if (game.system === 'momentum-deck') return momentumHeadlines(game);
    return rollHeadlines(game, (roll) => diceOdds(rules.core, roll));
  });
}
