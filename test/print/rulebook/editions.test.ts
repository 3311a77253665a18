import { beforeAll, describe, expect, test } from 'vitest';
import type { Book } from '../../../src/book/book.ts';
import type { Built } from '../../../src/book/outputs.ts';
import { buildEditions, listEditions } from '../../../src/print/rulebook/index.ts';
import { readPdf, type ReadPage } from '../read-pdf.ts';
import { bookOf, colorsOn, count, ferryBook } from './books.ts';

let book: Book;
let built: Built;

beforeAll(async () => {
  book = await bookOf(await ferryBook());
  built = await buildEditions(book);
});

const open = (from: Built, ending: string) =>
  readPdf(from.files.find((it) => it.path.endsWith(ending))!.bytes);

/** The leaves as a reader meets them, once the sheets are stacked and folded. */
function fold(sides: ReadPage[]) {
  const half = ({ pieces, width }: ReadPage, right: boolean) =>
    pieces.filter((it) => it.x > width / 2 === right);
  const goingIn = sides.map((side, at) => half(side, at % 2 === 0));
  const comingOut = sides.map((side, at) => half(side, at % 2 === 1)).reverse();
  return [...goingIn, ...comingOut];
}

test('the files are those listed, pass preflight, and come out the same twice', async () => {
  expect(built.problems).toEqual([]);
  expect(built.files.map((it) => it.path)).toEqual(listEditions(book).map((it) => it.path));
  const again = await buildEditions(book);
  expect(again.files.map((it, at) => Buffer.compare(it.bytes, built.files[at]!.bytes))).toEqual([
    0, 0, 0, 0,
  ]);
});

describe.each([
  ['letter', 612, 792],
  ['a4', 595.28, 841.89],
])('on %s paper', (paper, width, height) => {
  test('the ink-saving edition is set in two columns, clear of the edge', async () => {
    const { pages, bookmarks } = await open(built, `-rules-${paper}.pdf`);
    for (const page of pages) {
      expect([page.width, page.height]).toEqual([
        expect.closeTo(width, 1),
        expect.closeTo(height, 1),
      ]);
      const edges = page.pieces.flatMap((it) => [
        it.x,
        width - it.x - it.width,
        it.y - it.size,
        height - it.y,
      ]);
      expect(Math.min(...edges)).toBeGreaterThan(18);
    }
    const lines = pages
      .flatMap((page) => page.pieces)
      .filter((it) => it.text.includes('ferry waits'));
    expect(Math.max(...lines.map((it) => it.width))).toBeLessThan(width / 2);
    expect(pages[2]!.pieces.filter((it) => it.x > width / 2).length).toBeGreaterThan(10);
    expect(Math.min(...lines.map((it) => it.size))).toBeGreaterThanOrEqual(10);
    expect(bookmarks.map((it) => it.title)).toContain('Index');
  });

  test('it has no color but that of the author’s own pictures', async () => {
    const { bytes } = built.files.find((it) => it.path.endsWith(`-rules-${paper}.pdf`))!;
    const colored = [];
    for (const [at, { text }] of (await readPdf(bytes)).pages.entries()) {
      if (/Harbor chart|not refunded/.test(text)) continue;
      colored.push((await colorsOn(bytes, at + 1)).some((it) => !/^#(..)\1\1$/.test(it)));
    }
    expect(colored.length).toBeGreaterThan(2);
    expect(colored).not.toContain(true);
  });

  test('it prints addresses, and gives each example and widget a QR code', async () => {
    const { pages, text } = await open(built, `-rules-${paper}.pdf`);
    expect(text).toContain('example.org/almanac');
    const urls = pages.flatMap((page) => page.links.map((it) => it.url ?? ''));
    const widget = book.pages.print[1]!.tree.children.find((it) => it.type === 'widget')!;
    expect(urls.filter((it) => it.includes('game.html'))).toEqual([
      'https://example.org/ferry/game.html#play-calm-water',
      'https://example.org/ferry/game.html#play-the-long-haul',
      `https://example.org/ferry/game.html#${widget.id}`,
    ]);
  });

  test('the booklet folds into page order, and says how to print it', async () => {
    const { pages } = await open(built, `-booklet-${paper}.pdf`);
    expect([pages[0]!.width, pages[0]!.height]).toEqual([
      expect.closeTo(height, 1),
      expect.closeTo(width, 1),
    ]);
    expect(pages[0]!.text).toContain('flipping on the short edge');
    const leaves = fold(pages);
    expect(leaves.length % 4).toBe(0);
    const numbers = leaves.map(
      (leaf) => leaf.find((it) => it.y > width - 35 && /^\d+$/.test(it.text))?.text,
    );
    const last = numbers.findLastIndex(Boolean) + 1;
    expect(last).toBeGreaterThan(6);
    expect(numbers.slice(2, last)).toEqual(count(last, String).slice(2));
    expect(leaves[0]!.map((it) => it.text)).toContain('Rules for a crossing');
  });
});

test.each([1, 2, 3, 4])(
  'a booklet with %i pages of text is padded to whole sheets',
  async (length) => {
    const text = count(length, (it) => `leaf${it}`).join('\n\n<PageBreak />\n\n');
    const made = await buildEditions(
      await bookOf({ 'index.mdx': `---\ntitle: Tides\n---\n${text}` }),
    );
    const leaves = fold((await open(made, '-booklet-a4.pdf')).pages);
    const texts = leaves.map((leaf) => leaf.map((it) => it.text).join(' '));
    // The cover, the title page and the back cover are three more.
    expect(leaves).toHaveLength(Math.ceil((length + 3) / 4) * 4);
    expect(texts.slice(2, 2 + length).map((it) => /leaf\d/.exec(it)?.[0])).toEqual(
      count(length, (it) => `leaf${it}`),
    );
    expect(texts.slice(2 + length, -1).filter((it) => it !== 'Notes')).toEqual([]);
    expect(texts.at(-1)).toContain('staple');
  },
);
