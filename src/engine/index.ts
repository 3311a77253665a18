/* The public names of `daggerdeck/engine`. Later releases keep every one of them. */

export { cardName, isRed, makeCard, PACK, rankOf, suitOf, valueOf } from './cards.ts';
export type { Card, Rank, Suit } from './cards.ts';
export { makeCards, parseCard, parseCards } from './notation.ts';
export type { Game, RuleSet } from './rule-set.ts';
export type { Telling } from './telling.ts';
export type { Refusal, Verdict } from './verdict.ts';

export type { Circumstances } from './duality/circumstances.ts';
export type { Outcome } from './duality/outcome.ts';

export type { Event } from './daggerdeck/events.ts';
export { houseRules, type Choice, type HouseRules } from './daggerdeck/house-rules.ts';
export { legalRolls } from './daggerdeck/legal-rolls.ts';
export { whyNot } from './daggerdeck/legality.ts';
export type { Move, RollMove } from './daggerdeck/moves.ts';
export { play } from './daggerdeck/play.ts';
export type { DaggerdeckGame, Twist } from './daggerdeck/rules.ts';
export { startTable, type Seating } from './daggerdeck/setup.ts';
export type { Table } from './daggerdeck/table.ts';
export { tell } from './daggerdeck/tell.ts';
export { viewOf, type View } from './daggerdeck/view.ts';

export * as dualityDice from './duality-dice/index.ts';
export * as handOfFour from './hand-of-four/index.ts';
export * as momentumDeck from './momentum-deck/index.ts';
