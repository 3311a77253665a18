import type Fraction from 'fraction.js';
import type { PhrasingContent, Table } from 'mdast';
import { altOf } from '../art/alt.ts';
import type { Drawing } from '../art/drawing.ts';
import { fractionText, percentText } from '../odds/figures.ts';
import { tableOf, text } from './content.ts';
import type { Chance, Figure } from './nodes.ts';

export function exactChance(chance: Fraction, digits?: number): Chance {
  return { type: 'chance', value: percentText(chance, digits), detail: fractionText(chance) };
}

export function chart(drawing: Drawing, caption: string): Figure {
  return { type: 'figure', drawing, alt: altOf(drawing), caption };
}

/** Labels down the left, and figures lined up on their right. */
export function figureTable(rows: (string | PhrasingContent)[][]): Table {
  const table = tableOf(
    rows.map((row) => row.map((cell) => [typeof cell === 'string' ? text(cell) : cell])),
  );
  return { ...table, align: table.align?.map((_, at) => (at === 0 ? 'left' : 'right')) };
}
