import { expect, test } from 'vitest';
import type { ReadPage } from '../read-pdf.ts';
import { count, prose } from './books.ts';
import { printed } from './printed.ts';

const LONG = count(30, () => prose(7)).join('\n\n');
const body = ({ pieces }: ReadPage) => pieces.filter((it) => /ferry|tide|crew/.test(it.text));

test.each([
  ['', 396, 612, 10],
  ['layout: { size: A5, columns: 2 }', 419.53, 595.28, 9],
  ['layout: { size: A4 }', 595.28, 841.89, 11],
  ['layout: { size: letter, columns: 2 }', 612, 792, 10],
  ['layout: { size: 6x9 }', 432, 648, 10],
  ['layout: { size: 200 x 120 mm, margins: 6mm }', 566.93, 340.16, 11],
])('the page and the type of "%s"', async (yaml, width, height, size) => {
  const [page] = (await printed(yaml, prose(3))).pages;
  expect(page!.width).toBeCloseTo(width, 1);
  expect(page!.height).toBeCloseTo(height, 1);
  expect(body(page!)[0]!.size).toBeCloseTo(size);
});

test('two columns keep within their margins, which change sides with the binding', async () => {
  const margins = '{ top: 1in, bottom: 0.5in, inside: 54pt, outside: 27pt }';
  const { pages } = await printed(`layout: { size: 6x9, columns: 2, margins: ${margins} }`, LONG);
  const column = (432 - 54 - 27 - 14) / 2;
  for (const [at, left] of [54, 27].entries()) {
    const lines = body(pages[at]!);
    expect([...new Set(lines.map((it) => it.x.toFixed(1)))].map(Number)).toEqual([
      left,
      left + column + 14,
    ]);
    expect(Math.max(...lines.map((it) => it.width))).toBeLessThan(column + 3);
    expect(Math.min(...lines.map((it) => it.y))).toBeCloseTo(72 + 9 * 0.76, 0);
    expect(Math.max(...lines.map((it) => it.y))).toBeLessThan(648 - 36);
    expect(Math.max(...lines.map((it) => it.y))).toBeGreaterThan(648 - 36 - 30);
  }
});

test("a book with a layout is hyphenated in its language, and one without isn't", async () => {
  const word = 'Geschwindigkeitsbegrenzung';
  const cuts = async (yaml: string) => {
    const [page] = (await printed(`language: de\n${yaml}`, `${word} `.repeat(40))).pages;
    const tails = page!.pieces.map((it) => /^[a-z]+/.exec(it.text)?.[0] ?? '');
    return [...new Set(tails.filter(Boolean))];
  };
  const tails = await cuts('layout: { size: A5, columns: 2 }');
  const german = ['schwin', 'dig', 'keits', 'be', 'gren', 'zung'].map((_, at, all) =>
    all.slice(at).join(''),
  );
  expect(tails).not.toEqual([]);
  expect(german).toEqual(expect.arrayContaining(tails));
  expect(await cuts('')).toEqual([]);
});

test('a column break starts the next column, and does nothing where there is only one', async () => {
  const text = 'First.\n\n<ColumnBreak />\n\nSecond.';
  const lefts = async (yaml: string) => {
    const { pages } = await printed(yaml, text);
    return pages.map(({ pieces }) => pieces.find((it) => it.text === 'Second.')?.x);
  };
  expect(await lefts('layout: { columns: 2, margins: 36pt }')).toEqual([(396 + 14) / 2]);
  expect(await lefts('')).toEqual([36]);
});
