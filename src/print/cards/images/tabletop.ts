import type { Size } from '../../papers.ts';

// Tabletop Simulator's limits. It takes no sheet with fewer than two rows or columns.
const MOST = { columns: 10, rows: 7, pixels: 4096 };
const LEAST = 2;

export interface TabletopSheet<Card> {
  columns: number;
  rows: number;
  /** In pixels. */
  cell: Size;
  /** Row by row. They never reach the last slot, which shows in place of a hidden card. */
  cards: Card[];
}

/** The grid that shows these cards largest, and then wastes the fewest slots. */
function sheetOf<Card>(cards: Card[], full: Size): TabletopSheet<Card> {
  const sheets = Array.from({ length: MOST.columns - LEAST + 1 }, (_, at) => {
    const columns = MOST.columns - at;
    const rows = Math.max(LEAST, Math.ceil((cards.length + 1) / columns));
    const scale = Math.min(
      1,
      MOST.pixels / (columns * full.width),
      MOST.pixels / (rows * full.height),
    );
    const cell = { width: Math.floor(full.width * scale), height: Math.floor(full.height * scale) };
    return { columns, rows, cell, cards };
  });
  const allowed = sheets.filter(({ rows }) => rows <= MOST.rows);
  return allowed.reduce((best, it) => {
    const better =
      it.cell.width - best.cell.width || best.columns * best.rows - it.columns * it.rows;
    return better > 0 ? it : best;
  });
}

/** As few sheets as hold the cards, whose pictures are at most `full`. */
export function tabletopSheets<Card>(cards: Card[], full: Size): TabletopSheet<Card>[] {
  const count = Math.ceil(cards.length / (MOST.columns * MOST.rows - 1));
  const each = Math.ceil(cards.length / count);
  return Array.from({ length: count }, (_, at) =>
    sheetOf(cards.slice(at * each, (at + 1) * each), full),
  );
}
