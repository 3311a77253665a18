import type { Move } from '../engine/moves.ts';
import type { Table } from '../engine/table.ts';
import { writeExample } from '../examples/write-example.ts';
import { inForceAt, type Evening } from './evening.ts';

/** A slice of the log as an examples file. A change of players or rules starts a new example. */
export function examplesOf(evening: Evening, from: number, to: number): string {
  const runs: { at: number; start: Table; moves: Move[] }[] = [];
  for (const [at, { before, move }] of evening.log.entries()) {
    if (at < from || at >= to || !move) continue;
    if (at === from || !evening.log[at - 1]?.move) runs.push({ at, start: before, moves: [] });
    runs.at(-1)?.moves.push(move);
  }
  return runs
    .map(({ at, start, moves }) => {
      const { rules, choice } = inForceAt(evening, at);
      const title = runs.length > 1 ? `From our table, at move ${at + 1}` : undefined;
      return writeExample(rules, { ...choice, title }, start, moves);
    })
    .join('');
}
