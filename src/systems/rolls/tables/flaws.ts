import { hint, type Place, type Problem } from '../../../kit/input/problem.ts';
import type { TableDice } from './die-of.ts';
import type { Fitted } from './fit.ts';
import type { Entry } from './layout.ts';

const MOST_LISTED = 8;

/** "3, 7–9". Totals that follow one another among `all` make a run, as 16 and 21 do on a d66. */
function runsOf(numbers: number[], all: number[]): string {
  const places = new Map(all.map((total, at) => [total, at]));
  const runs: number[][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last && places.get(last.at(-1) ?? NaN) === (places.get(number) ?? NaN) - 1)
      last.push(number);
    else runs.push([number]);
  }
  const listed = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  return listed.slice(0, MOST_LISTED).join(', ') + (runs.length > MOST_LISTED ? ' and more' : '');
}

function slipsIn(
  { entry, spans, shared, backwards }: Fitted,
  totals: number[],
  place: Place,
): Problem[] {
  const { written, key } = entry;
  const meant = key?.meant ?? (backwards && spans.map((it) => `${it.from}-${it.to}`).join(', '));
  const slips: Problem[] = [];
  if (meant) {
    const message = `The key "${written}" looks like a typo, and is read as ${meant}.`;
    slips.push(hint(place, 'table-typo', message, `Write ${meant}.`));
  }
  if (shared && !meant) {
    const both = runsOf(shared.totals, totals);
    const message = `The rows "${shared.with.written}" and "${written}" overlap: both have ${both}.`;
    const fix = 'Give each number to one row. Until then, the first has it.';
    slips.push(hint(place, 'table-overlap', message, fix));
  }
  return slips;
}

/** The hints about one table, whose own place is `start`. */
export function flawsOf(dice: TableDice, entries: Entry[], start: Place): Problem[] {
  const { rows, totals, gaps, modified } = dice;
  const placeOf = (entry?: Entry): Place => ({ ...start, line: entry?.line ?? start.line });
  const problems = rows.flatMap((row) => slipsIn(row, totals, placeOf(row.entry)));
  const unread = entries.filter((it) => !it.key);
  for (const entry of gaps.length > 0 ? unread.filter((it) => /^\S*\d\S*$/.test(it.written)) : []) {
    const message = `The key "${entry.written}" can't be read, so its row is never rolled.`;
    problems.push(hint(placeOf(entry), 'table-typo', message, 'Write it like 3, 4-6 or 12+.'));
  }

  const beyond = modified ? [] : rows.filter((it) => it.impossible.length > 0);
  if (beyond[0]) {
    const numbers = [...new Set(beyond.flatMap((it) => it.impossible))];
    const listed =
      numbers.slice(0, MOST_LISTED).join(', ') + (numbers[MOST_LISTED] ? ' and more' : '');
    const message = `This table has a row for ${listed}, which ${dice.dice} can't give.`;
    const fix = `Change the key or the dice. If something is added, say so, like "${dice.dice} + bonus".`;
    problems.push(hint(placeOf(beyond[0].entry), 'table-impossible', message, fix));
  }
  // A key in words, such as "doubles" or "otherwise", may be what fills a gap.
  const first = Math.min(...rows.flatMap((row) => row.spans.map((it) => it.from)));
  const open = gaps.filter((it) => !modified || it > first);
  if (open[0] !== undefined && unread.every((it) => /^\S*\d\S*$/.test(it.written))) {
    const gap = open[0];
    const next = rows.find((row) => row.totals.some((it) => it > gap)) ?? rows.at(-1);
    const message = `This table has a gap: no row is for ${runsOf(open, totals)}, which ${dice.dice} can give.`;
    problems.push(hint(placeOf(next?.entry), 'table-gap', message, 'Add a row, or widen a key.'));
  }
  return problems;
}
