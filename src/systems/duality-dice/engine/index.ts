import type { Engine } from '../../../kit/engine/engine.ts';
import type { Event } from './events.ts';
import type { Move } from './moves.ts';
import { play } from './play.ts';
import type { DiceRules } from './rules.ts';
import { startTable as start, type Setup, type Table } from './table.ts';
import { tell } from './tell.ts';

export type { Event } from './events.ts';
export { whyNot } from './legality.ts';
export type { Move } from './moves.ts';
export { play } from './play.ts';
export type { DiceGame as Game, DiceRules as Rules } from './rules.ts';
export type { Setup, Table } from './table.ts';
export { tell } from './tell.ts';

export const engine: Engine<DiceRules, Setup, Table, Move, Event> = {
  startTable: start,
  play,
  tell,
};

/** The released form of `engine.startTable`. */
export function startTable(
  rules: DiceRules,
  source: Setup['source'],
  seed: number,
  party?: Setup['party'],
): Table {
  return start(rules, { source, party }, seed).state;
}
