import type { Engine } from '../../../kit/engine/engine.ts';
import type { Event } from './events.ts';
import type { Move } from './moves.ts';
import { play } from './play.ts';
import type { HandOfFourGame } from './rules.ts';
import { startTable as start, type Setup, type Table } from './table.ts';
import { tell } from './tell.ts';

export type { Event } from './events.ts';
export { whyNot } from './legality.ts';
export type { Move } from './moves.ts';
export { play } from './play.ts';
export type { HandOfFourGame as Game } from './rules.ts';
export type { Setup, Table } from './table.ts';
export { tell } from './tell.ts';

export const engine: Engine<HandOfFourGame, Setup, Table, Move, Event> = {
  startTable: start,
  play,
  tell,
};

/** The released form of `engine.startTable`. */
export function startTable(game: HandOfFourGame, party: Setup['party'], seed: number): Table {
  return start(game, { party }, seed).state;
}
