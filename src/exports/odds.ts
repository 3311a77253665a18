/* The public names of `daggerdeck/odds`. Later releases keep every one of them. */

export {
  simulate,
  STANDARD_TRIAL,
  type LongRun,
  type Trial,
} from '../systems/daggerdeck/odds/long-run.ts';
export { askOdds, type Answer, type Question } from '../systems/daggerdeck/odds/question.ts';
export { oddsOfRoll, oddsOfRolls } from '../systems/daggerdeck/odds/roll-odds.ts';
export { diceOdds } from '../systems/duality/odds/dice.ts';
export { fractionText, percentText } from '../kit/odds/figures.ts';
export { chancesOf, totalsOf, type Chances, type Odds } from '../systems/duality/odds/odds.ts';
