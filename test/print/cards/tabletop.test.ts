import { expect, test } from 'vitest';
import { tabletopSheets } from '../../../src/print/cards/images/tabletop.ts';
import { count } from '../rulebook/books.ts';

test('any number of cards goes on as few sheets as keep to the limits', () => {
  for (const length of count(220, (it) => it)) {
    const cards = count(length, (it) => it);
    const sheets = tabletopSheets(cards, { width: 750, height: 1050 });
    expect(sheets).toHaveLength(Math.ceil(length / 69));
    expect(sheets.flatMap((sheet) => sheet.cards)).toEqual(cards);
    for (const { columns, rows, cell, cards: held } of sheets) {
      expect(columns >= 2 && columns <= 10 && rows >= 2 && rows <= 7).toBe(true);
      expect(held.length).toBeLessThan(columns * rows);
      expect(Math.max(columns * cell.width, rows * cell.height)).toBeLessThanOrEqual(4096);
      expect(cell.width / cell.height).toBeCloseTo(5 / 7, 2);
    }
  }
});
