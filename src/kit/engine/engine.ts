import type { Telling } from './telling.ts';
import type { Verdict } from './verdict.ts';

/** How every system is played. It runs in a browser, and changes no table that it is given. */
export interface Engine<Rules, Setup, Table, Move, Event> {
  /** A table holds its own generator, so the seed and the moves replay a game. */
  startTable(rules: Rules, setup: Setup, seed: number): Verdict<Table, Event>;
  play(rules: Rules, table: Table, move: Move): Verdict<Table, Event>;
  tell(rules: Rules, before: Table, events: readonly Event[]): Telling;
}
