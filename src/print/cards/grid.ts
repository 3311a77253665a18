import type { Settings } from '../../book/book.ts';
import type { Point } from '../faces/layout.tsx';
import type { FlipEdge, Line } from '../faces/printout.ts';
import { INCH, landscape, MILLIMETER, PAPERS, type PaperId, type Size } from '../papers.ts';
import { POKER } from './poker.ts';

/** Home printers can't be trusted this near the paper's edge. */
export const MARGIN = INCH / 4;

// Three by three would fill Letter to the margin, and leave the backs no room to move.
export const COLUMNS = 4;
export const ROWS = 2;

/** In millimeters: as far as the backs can move on Letter and stay inside the margin. */
export const MOST_DRIFT = 6;

// Any longer, and they would reach the notices on A4.
const MARK = { gap: 5, length: 5, cross: 4 };

/** Cards on a landscape sheet, side by side so that one cut serves two. */
export interface Grid {
  sheet: Size;
  /** The top left of each card, row by row. */
  slots: Point[];
}

export function gridOn(paper: PaperId, betweenRows = 0): Grid {
  const sheet = landscape(PAPERS[paper]);
  const left = (sheet.width - COLUMNS * POKER.width) / 2;
  const top = (sheet.height - ROWS * POKER.height - (ROWS - 1) * betweenRows) / 2;
  const slots = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
    x: left + (at % COLUMNS) * POKER.width,
    y: top + Math.floor(at / COLUMNS) * (POKER.height + betweenRows),
  }));
  return { sheet, slots };
}

/** In points, to the right and down the page that holds the backs. */
export function driftOf({ backOffset }: Settings): Point {
  return { x: backOffset.x * MILLIMETER, y: backOffset.y * MILLIMETER };
}

/** Where a back must print to land behind this slot. A landscape sheet's long edge is its top. */
export function behind({ x, y }: Point, sheet: Size, edge: FlipEdge): Point {
  return edge === 'short'
    ? { x: sheet.width - x - POKER.width, y }
    : { x, y: sheet.height - y - POKER.height };
}

/** A slot with some bleed around it, as far as the margin allows. */
export function bled({ x, y }: Point, bleed: number, sheet: Size): Point & Size {
  const [left, top] = [Math.max(x - bleed, MARGIN), Math.max(y - bleed, MARGIN)];
  const right = Math.min(x + POKER.width + bleed, sheet.width - MARGIN);
  const bottom = Math.min(y + POKER.height + bleed, sheet.height - MARGIN);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function cutsOf(slots: Point[], axis: keyof Point, length: number): number[] {
  const cuts = slots.flatMap((slot) => [slot[axis], slot[axis] + length]);
  return [...new Set(cuts.map((cut) => Number(cut.toFixed(4))))];
}

/** Marks around these slots, and a cross at each corner to follow once the margins are cut off. */
export function cutMarks(slots: Point[]): Line[] {
  const [xs, ys] = [cutsOf(slots, 'x', POKER.width), cutsOf(slots, 'y', POKER.height)];
  const outside = (cuts: number[]): [number, number][] => [
    [Math.min(...cuts) - MARK.gap, Math.min(...cuts) - MARK.gap - MARK.length],
    [Math.max(...cuts) + MARK.gap, Math.max(...cuts) + MARK.gap + MARK.length],
  ];
  const upright = (x: number, [from, to]: [number, number]): Line => ({
    from: { x, y: from },
    to: { x, y: to },
  });
  const level = (y: number, [from, to]: [number, number]): Line => ({
    from: { x: from, y },
    to: { x: to, y },
  });
  const around = (cut: number): [number, number] => [cut - MARK.cross, cut + MARK.cross];
  return [
    ...xs.flatMap((x) => outside(ys).map((span) => upright(x, span))),
    ...ys.flatMap((y) => outside(xs).map((span) => level(y, span))),
    ...xs.flatMap((x) => ys.flatMap((y) => [upright(x, around(y)), level(y, around(x))])),
  ];
}
