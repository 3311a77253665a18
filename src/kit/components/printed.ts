import type Fraction from 'fraction.js';
import type { BlockContent, PhrasingContent, Table } from 'mdast';
import { altOf } from '../art/alt.ts';
import type { Drawing } from '../art/drawing.ts';
import type { Telling } from '../engine/telling.ts';
import { fractionText, percentText } from '../odds/figures.ts';
import { paragraph, tableOf, text } from './content.ts';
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

/** A move's picture, and then why it came out so. */
export function toldMove(telling: Telling): BlockContent[] {
  const drawing: Drawing = { kind: 'table', telling };
  const blocks: BlockContent[] = [];
  if (telling.spreads.length + telling.tallies.length > 0 || telling.outcome) {
    blocks.push({ type: 'figure', drawing, alt: altOf(drawing) });
  }
  if (telling.next) blocks.push(paragraph({ type: 'strong', children: [text(telling.next)] }));
  if (telling.reasons.length > 0) {
    blocks.push({
      type: 'paragraph',
      children: [{ type: 'text', value: telling.reasons.join(' ') }],
    });
  }
  return blocks;
}
