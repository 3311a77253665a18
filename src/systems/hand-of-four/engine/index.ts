export type { Event } from './events.ts';
export { whyNot } from './legality.ts';
export type { Move } from './moves.ts';
export { play } from './play.ts';
export type { HandOfFourGame as Game } from './rules.ts';
export { startTable, type Table } from './table.ts';
export { tell } from './tell.ts';
