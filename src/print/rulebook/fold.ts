import type { Run } from './manuscript.ts';

export interface Grid {
  header?: Run[][];
  rows: Run[][][];
  aligns: ('start' | 'center' | 'end')[];
}

/** The fewest rows in one fold. */
const SHORTEST = 6;
export const FEWEST_FOLDED = 2 * SHORTEST;
const MOST_FOLDS = 4;

/** How many times a table whose rows need `width` goes side by side in `room`. */
export function foldsFor(rows: number, width: number, room: number): number {
  return Math.max(1, Math.min(MOST_FOLDS, Math.floor(room / width), Math.floor(rows / SHORTEST)));
}

/** The rows run down the first fold and on down the next. `again` copies a header's cell. */
export function folded(
  { header, rows, aligns }: Grid,
  folds: number,
  again: (cell: Run[]) => Run[],
): Grid {
  const length = Math.ceil(rows.length / folds);
  const across = <Cell>(cells: (fold: number) => Cell[]): Cell[] =>
    Array.from({ length: Math.ceil(rows.length / length) }, (_, fold) => cells(fold)).flat();
  return {
    header: header && across((fold) => (fold === 0 ? header : header.map(again))),
    rows: Array.from({ length }, (_, at) =>
      across((fold) => rows[fold * length + at] ?? aligns.map(() => [])),
    ),
    aligns: across(() => aligns),
  };
}
