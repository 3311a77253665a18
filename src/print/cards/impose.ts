import type { Face } from '../faces/face.ts';
import type { Point } from '../faces/layout.tsx';
import type { FlipEdge, Placement, Side } from '../faces/printout.ts';
import type { PaperId } from '../papers.ts';
import { behind, bled, COLUMNS, cutMarks, gridOn, MARGIN, type Grid } from './grid.ts';
import { BLEED, POKER } from './poker.ts';

// The cut marks start just beyond it.
const FRONT_BLEED = 4;
const FOLD_GUTTER = 2 * FRONT_BLEED;

/** A face, and the color that runs on past its cut. */
export interface CardFace extends Face {
  ground: string;
}

export interface Imposition {
  fronts: CardFace[];
  back: CardFace;
  paper: PaperId;
  /** The line at the foot of a sheet, which counts from 1. */
  caption(sheet: number, of: number): Face;
}

type Placed = Placement & { face: CardFace };

function bySheet(fronts: CardFace[], slots: Point[]): Placed[][] {
  return Array.from({ length: Math.ceil(fronts.length / slots.length) }, (_, sheet) =>
    slots.flatMap((slot, at) => {
      const face = fronts[sheet * slots.length + at];
      return face ? [{ ...slot, face }] : [];
    }),
  );
}

function sideOf(cards: Placed[], bleed: number, { sheet }: Grid): Side {
  const grounds = cards.map((card) => ({ ...bled(card, bleed, sheet), color: card.face.ground }));
  return { ...sheet, grounds, placements: cards };
}

function sideToCut(cards: Placed[], grid: Grid, caption: Face): Side {
  const { sheet } = grid;
  const foot = { x: (sheet.width - caption.width) / 2, y: sheet.height - MARGIN - caption.height };
  return {
    ...sideOf(cards, FRONT_BLEED, grid),
    placements: [...cards, { ...foot, face: caption }],
    lines: cutMarks(cards),
  };
}

export function frontsOnly({ fronts, paper, caption }: Imposition): Side[] {
  const grid = gridOn(paper);
  const sheets = bySheet(fronts, grid.slots);
  return sheets.map((cards, at) => sideToCut(cards, grid, caption(at + 1, sheets.length)));
}

/** After each side of fronts, a side with a back behind each of them, the same way up. */
export function duplex(job: Imposition, edge: FlipEdge, drift: Point): Side[] {
  const grid = gridOn(job.paper);
  const sheets = bySheet(job.fronts, grid.slots);
  return sheets.flatMap((cards, at) => {
    const backs = cards.map((card) => {
      const { x, y } = behind(card, grid.sheet, edge);
      return { x: x + drift.x, y: y + drift.y, face: job.back, upsideDown: edge === 'long' };
    });
    return [sideToCut(cards, grid, job.caption(at + 1, sheets.length)), sideOf(backs, BLEED, grid)];
  });
}

/** Fronts above a fold and backs below it, to be glued together and cut as one. */
export function foldOver({ fronts, back, paper, caption }: Imposition): Side[] {
  const grid = gridOn(paper, FOLD_GUTTER);
  const { width, height } = grid.sheet;
  const fold = [MARGIN, width - MARGIN].map((x) => ({ x, y: height / 2 })) as [Point, Point];
  const sheets = bySheet(fronts, grid.slots.slice(0, COLUMNS));
  return sheets.map((cards, at) => {
    const backs = cards.map(({ x, y }) => ({
      x,
      y: y + POKER.height + FOLD_GUTTER,
      face: back,
      upsideDown: true,
    }));
    const side = sideToCut([...cards, ...backs], grid, caption(at + 1, sheets.length));
    return {
      ...side,
      lines: [...(side.lines ?? []), { from: fold[0], to: fold[1], dashed: true }],
    };
  });
}
