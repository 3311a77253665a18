import type { Engine } from '../../../kit/engine/engine.ts';
import { play, type Event, type Move } from './play.ts';
import type { FoeRule, MomentumGame } from './rules.ts';
import { startTable as start, type Setup, type Table } from './table.ts';
import { tell } from './tell.ts';

export { play, whyNot, type Event, type Move } from './play.ts';
export type { MomentumGame as Game } from './rules.ts';
export type { Setup, Table } from './table.ts';
export { tell } from './tell.ts';

export const engine: Engine<MomentumGame, Setup, Table, Move, Event> = {
  startTable: start,
  play,
  tell,
};

/** The released form of `engine.startTable`. */
export function startTable(foes: FoeRule, seed: number): Table {
  return start({ foes }, {}, seed).state;
}
