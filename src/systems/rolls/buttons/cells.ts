import type { RandomTable, Row } from '../tables/random-table.ts';

/** A row's key and then its results. A list's item is both. */
export function cellsOf(
  holder: HTMLElement,
  { across, columns }: RandomTable,
  { at: [down, along] }: Row,
): (Element | undefined)[] {
  const rows = holder.querySelector('table')?.rows;
  if (holder.matches('ol') || !rows) return [holder.children[down]];
  return Array.from({ length: columns.length + 1 }, (_, at) =>
    across ? rows[down + at]?.cells[along] : rows[down]?.cells[along + at],
  );
}
