import type { Table } from 'mdast';
import { partsOf, shareRoom, sum, type Span } from './column-widths.ts';
import { FEWEST_FOLDED, folded, foldsFor, type Grid } from './fold.ts';
import { keepingIfShort, setText, type Spot } from './spot.ts';
import { LINE, spanOf } from './lines.ts';
import type { Block, Run } from './manuscript.ts';
import { runsOf, wordsIn } from './runs.ts';
import { wideTable, type RowSetter } from './wide.ts';

interface Fit {
  size: number;
  padding: number;
  turned?: boolean;
}

/** Tried in order. A table that fits in none is cut into parts, at the size of `IN_PARTS`. */
const FITS: Fit[] = [
  { size: 9.3, padding: 5 },
  { size: 8.6, padding: 3.5 },
  { size: 8, padding: 2.2 },
  { size: 8.6, padding: 3, turned: true },
  { size: 7.5, padding: 1.6 },
  { size: 7.5, padding: 1.6, turned: true },
];
const ROOMY_FITS = 2;
const IN_PARTS: Fit = { size: 8.6, padding: 3.5 };

const FOLDED: Fit = { size: 9.3, padding: 4 };
/** A folded column is as wide as this share of its cells. The longest few may wrap. */
const UNWRAPPED = 0.85;

const ROW_PADDING = 4;
/** An empty row is there to be written in. This is 8 mm, as on ruled paper. */
const BLANK_ROW = 23;
const TALL_ROW = 0.4;
const TURNED_HEADER = 90;
// A column of sentences is unreadable at a word to the line, so it asks for this many ems.
const WORDY_COLUMN = 7;
const ALIGNS = { left: 'start', center: 'center', right: 'end' } as const;

function cellSpot(spot: Spot, size: number, room: number, bold = false): Spot {
  return { ...spot, room, style: { role: 'label', size, bold } };
}

function spansOf({ header, rows, aligns }: Grid, fit: Fit, spot: Spot): Span[] {
  const [plain, bold] = [cellSpot(spot, fit.size, 0), cellSpot(spot, fit.size, 0, true)];
  return aligns.map((_, column) => {
    const spans = rows.map((row) => spanOf(row[column] ?? [], plain));
    const lines = Math.max(fit.size, ...spans.map((span) => span.most));
    const head = spanOf(header?.[column] ?? [], bold);
    const across = Math.ceil(head.most / TURNED_HEADER) * LINE * fit.size * 1.1;
    spans.push(fit.turned ? { least: across, most: across } : head);
    const words = Math.max(...spans.map((span) => span.least));
    const wordy = lines > 2 * WORDY_COLUMN * fit.size ? WORDY_COLUMN * fit.size : fit.size;
    // One endless word mustn't crowd out the other columns: it is cut in its cell.
    const least = Math.min(Math.max(words, wordy), spot.room * 0.42) + 2 * fit.padding;
    const most = Math.max(...spans.map((span) => span.most)) + 2 * fit.padding;
    return { least, most: Math.max(least, most) };
  });
}

/** A tagged PDF allows no link in a header that repeats, and a footnote's mark is a link. */
function unlinked(cell: Run[]): Run[] {
  return cell.map((run) => {
    if (run.kind === 'footnote') return { kind: 'footnoteMark', label: run.label };
    const mayLink = run.kind === 'text' || run.kind === 'sign' || run.kind === 'image';
    return mayLink ? { ...run, to: undefined, url: undefined } : run;
  });
}

function tableBlock(grid: Grid, fit: Fit, spans: Span[], spot: Spot): Block & { kind: 'table' } {
  const { size, padding } = fit;
  const widths = shareRoom(spans, spot.room);
  const setRow = (row: Run[][], bold = false, turned?: number): [Run[][], number] => {
    const cells = row.map((cell, at) =>
      setText(cell, cellSpot(spot, size, turned ?? (widths[at] ?? 0) - 2 * padding, bold)),
    );
    const height = turned ?? Math.max(size * LINE, ...cells.map((cell) => cell.height));
    return [cells.map((cell) => cell.runs), height + ROW_PADDING];
  };
  const heads = grid.header?.map((cell) => spanOf(cell, cellSpot(spot, size, 0, true)).most) ?? [];
  const turned = fit.turned ? Math.min(TURNED_HEADER, Math.max(...heads)) : undefined;
  const [cells, headHeight] = grid.header ? setRow(grid.header, true, turned) : [undefined, 0];
  const rows = grid.rows.map((row) => setRow(row));
  const isBlank = grid.rows.map((row) => row.every((cell) => cell.length === 0));
  const heights = rows.map(([, height], at) => (isBlank[at] ? BLANK_ROW : height));
  const height = headHeight + sum(heights) + 14;
  const { tall } = spot.edition;
  if (grid.header && headHeight > tall * TALL_ROW) {
    // A header can't cross pages, so one this tall is set as a row like any other.
    const all = [grid.header, ...grid.rows];
    return tableBlock({ aligns: grid.aligns, rows: all }, { size, padding }, spans, spot);
  }
  const keeping = keepingIfShort(height, spot.edition);
  const repeats = keeping === 'free' && rows.length > 0 && headHeight < tall / 4;
  const footnotes = (repeats && cells?.flat().filter((run) => run.kind === 'footnote')) || [];
  return {
    kind: 'table',
    widths,
    aligns: grid.aligns,
    size,
    padding,
    header: cells && { cells: repeats ? cells.map(unlinked) : cells, turned, repeats },
    footnotes,
    rows: rows.map(([row]) => row),
    blanks: isBlank.includes(true) ? isBlank.map((it) => (it ? BLANK_ROW : 0)) : undefined,
    splitsRows: heights.some((it) => it > tall * TALL_ROW),
    keeping,
    height,
  };
}

/** A cell that is shown again mustn't bring its footnote's text or its anchor a second time. */
function repeated(cell: Run[]): Run[] {
  return cell
    .filter((run) => run.kind !== 'anchor')
    .map((run) => (run.kind === 'footnote' ? { kind: 'footnote', label: run.label } : run));
}

function partOf({ header, rows, aligns }: Grid, columns: number[], isFirst: boolean): Grid {
  const pick = (row: Run[][]): Run[][] =>
    columns.map((at) => (at === 0 && !isFirst ? repeated(row[0] ?? []) : (row[at] ?? [])));
  return {
    header: header && pick(header),
    rows: rows.map(pick),
    aligns: columns.map((at) => aligns[at] ?? 'start'),
  };
}

/** A long, narrow table in several sets of columns. Undefined if there is room for only one. */
function foldedBlock(grid: Grid, spot: Spot): Block | undefined {
  const fit = { ...FOLDED, size: Math.min(FOLDED.size, spot.style.size) };
  const spans = spansOf(grid, fit, spot);
  const needs = spans.map(({ least }, column) => {
    const widths = grid.rows.map(
      (row) => spanOf(row[column] ?? [], cellSpot(spot, fit.size, 0)).most,
    );
    const usual = widths.sort((one, other) => one - other)[Math.floor(widths.length * UNWRAPPED)];
    return Math.max(least, (usual ?? 0) + 2 * fit.padding);
  });
  const folds = foldsFor(grid.rows.length, sum(needs), spot.room);
  if (folds === 1) return undefined;
  const wide = folded(grid, folds, repeated);
  const all = wide.aligns.flatMap((_, at) => spans[at % spans.length] ?? []);
  return { ...tableBlock(wide, fit, all, spot), foldsEvery: spans.length };
}

/** By the first of `fits` at which the table is narrow enough. */
function setterFor(grid: Grid, fits: Fit[], spot: Spot): RowSetter | undefined {
  const canTurn = grid.header?.every((cell) => wordsIn(cell).length < 40);
  for (const given of fits.filter(({ turned }) => canTurn || !turned)) {
    const fit = { ...given, size: Math.min(given.size, spot.style.size) };
    const spans = spansOf(grid, fit, spot);
    if (sum(spans.map((span) => span.least)) > spot.room) continue;
    return (from, to) => {
      const header = from === 0 ? grid.header : grid.header?.map(repeated);
      return tableBlock({ ...grid, header, rows: grid.rows.slice(from, to) }, fit, spans, spot);
    };
  }
  return undefined;
}

/** It would rather span the columns than be cramped, and be cramped than turn the page. */
function wholeTable(grid: Grid, spot: Spot): Block[] | undefined {
  const { length } = grid.rows;
  const inColumn = (fits: Fit[]): Block[] | undefined => {
    const setRows = setterFor(grid, fits, spot);
    return setRows && [setRows(0, length)];
  };
  if (!spot.edition.format.hasLayout || spot.depth > 0) return inColumn(FITS);
  const wide = (turned: boolean): Block[] | undefined =>
    wideTable(length, (within) => setterFor(grid, FITS, within), turned, spot);
  return inColumn(FITS.slice(0, ROOMY_FITS)) ?? wide(false) ?? inColumn(FITS) ?? wide(true);
}

/** One table, or several if it is too wide for its column at any size that can be read. */
export function tableBlocks(node: Table, spot: Spot): Block[] {
  const hasHeader = !node.data?.headless;
  const rows = node.children.map((row, at) =>
    row.children.map((cell) => runsOf(cell.children, spot, hasHeader && at === 0)),
  );
  const aligns = (rows[0] ?? []).map((_, at) => ALIGNS[node.align?.[at] ?? 'left']);
  if (aligns.length === 0) return [];
  const grid: Grid = { header: hasHeader ? rows.shift() : undefined, rows, aligns };
  const inFolds = node.data?.folds && rows.length >= FEWEST_FOLDED && foldedBlock(grid, spot);
  if (inFolds) return [inFolds];
  const whole = wholeTable(grid, spot);
  if (whole) return whole;
  const spans = spansOf(grid, IN_PARTS, spot);
  const needs = spans.map((span) => span.least);
  return partsOf(needs, spot.room).map((columns, at) => {
    const own = columns.flatMap((column) => spans[column] ?? []);
    return tableBlock(partOf(grid, columns, at === 0), IN_PARTS, own, spot);
  });
}
