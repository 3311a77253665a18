export { play, whyNot, type Event, type Move } from './play.ts';
export type { MomentumGame as Game } from './rules.ts';
export { startTable, type Table } from './table.ts';
export { tell } from './tell.ts';
