export type { Event } from './events.ts';
export { whyNot } from './legality.ts';
export type { Move } from './moves.ts';
export { play } from './play.ts';
export type { DiceGame as Game, DiceRules as Rules } from './rules.ts';
export { startTable, type Table } from './table.ts';
export { tell } from './tell.ts';
