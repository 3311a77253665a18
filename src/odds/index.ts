/* The public names of `daggerdeck/odds`. Later releases keep every one of them. */

export { simulate, STANDARD_TRIAL, type LongRun, type Trial } from './daggerdeck/long-run.ts';
export { askOdds, type Answer, type Question } from './daggerdeck/question.ts';
export { oddsOfRoll, oddsOfRolls } from './daggerdeck/roll-odds.ts';
export { diceOdds } from './dice.ts';
export { fractionText, percentText } from './figures.ts';
export { chancesOf, totalsOf, type Chances, type Odds } from './odds.ts';
