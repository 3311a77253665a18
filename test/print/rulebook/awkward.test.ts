import { beforeAll, describe, expect, test } from 'vitest';
import { buildEditions, buildRulebook } from '../../../src/print/rulebook/index.ts';
import { readPdf } from '../read-pdf.ts';
import { awkwardBook, bookOf, count, example, LONG_LINE, LONG_WORD, prose } from './books.ts';

type Read = Awaited<ReturnType<typeof readPdf>>;

/** The text between the running head and the page number. */
function bodyOf({ pieces, height }: Read['pages'][number]) {
  return pieces.filter((it) => it.y > 50 && it.y < height - 40);
}

describe.each([
  ['screen', buildRulebook, 36],
  ['Letter', buildEditions, 40],
])('awkward content in the %s edition', (_, build, margin) => {
  let read: Read;
  let joined: string;

  beforeAll(async () => {
    const { files, problems } = await build(await bookOf(awkwardBook()));
    expect(problems).toEqual([]);
    read = await readPdf(files[0]!.bytes);
    joined = read.pages
      .flatMap(bodyOf)
      .map((it) => it.text)
      .join('')
      .replace(/\s/g, '');
  });

  test('a table of 200 rows keeps every row, under a header in each column', () => {
    expect(joined.match(/crate\d+xgoods\d+x/g)).toEqual(
      count(200, (it) => `crate${it}xgoods${it}x`),
    );
    const pages = read.pages.filter((page) => page.text.includes('goods'));
    expect(pages.length).toBeGreaterThan(2);
    for (const { pieces } of pages) {
      for (const row of pieces.filter((it) => it.text.startsWith('crate'))) {
        expect(pieces.some((it) => it.text === 'Crate' && it.x === row.x && it.y < row.y)).toBe(
          true,
        );
      }
    }
  });

  test('tables of 15 columns keep every cell, at a size that can be read', () => {
    const cells = count(4, (row) =>
      count(15, (column) => [
        `${row * 100 + column}`,
        `${row}${String.fromCharCode(96 + column)}`,
        `passenger${row}x${column}y`,
      ]),
    ).flat(2);
    const words = new Set(read.text.split(' '));
    const heads = count(15, (it) => [`L${it}`, `Provisions${it}`, `Berth${it}`]).flat();
    expect([...cells, ...heads].filter((it) => !words.has(it))).toEqual([]);
    expect(Math.min(...read.pages.flatMap(bodyOf).map((it) => it.size))).toBeGreaterThanOrEqual(
      7.5,
    );
  });

  test('long words, long lines, deep nesting and tall blocks lose nothing', () => {
    const expected = [
      ...[
        LONG_WORD,
        LONG_LINE,
        'indented',
        'Hawser'.repeat(9),
        'headless1',
        'taleEnd',
        'deepQuote',
      ],
      'a'.repeat(50) + 'b'.repeat(50) + 'c'.repeat(50),
      ...count(20, (it) => `level${it}x`),
      ...count(30, (it) => `kept${it}x`),
    ];
    expect(expected.filter((it) => !joined.includes(it))).toEqual([]);
  });

  test('no text crosses a margin', () => {
    for (const { pieces, width, height } of read.pages.slice(2)) {
      const level = pieces.filter((it) => !it.text.startsWith('Provisions'));
      expect(Math.min(...level.map((it) => it.x))).toBeGreaterThan(margin - 1);
      expect(Math.max(...level.map((it) => it.x + it.width))).toBeLessThan(width - margin + 1);
      expect(Math.max(...level.map((it) => it.y))).toBeLessThan(height - 20);
    }
  });
});

describe('where pages end', () => {
  const game = 'game: { id: ferry, system: daggerdeck, hand: 0, hole: 0, kings: set-aside }';
  const after = [
    () => prose(4),
    (it: number) => example(`Trip${it}`, 1),
    (it: number) => `<Note title="Note${it}">\n\n${`${prose(8)}\n\n`.repeat(3)}</Note>`,
    (it: number) => example(`Trip${it}`, 3),
    () => `| Head | Rest |\n|-|-|\n${'| cell | cell |\n'.repeat(20)}`,
    () => `- ${prose(3)}\n- ${prose(2)}`,
    () => `<Keep>\n\n${prose(9)}\n\n</Keep>`,
  ];
  let read: Read;

  beforeAll(async () => {
    // The lengths drift, so that headings and examples land at every height on the page.
    const sections = count(
      42,
      (it) => `## Section${it}\n\n${after[it % after.length]!(it)}\n\n${prose((it * 5) % 11)}`,
    );
    const page = `---\ntitle: Trips\n${game}\n---\n${sections.join('\n\n')}`;
    read = await readPdf(
      (await buildRulebook(await bookOf({ 'index.mdx': page }))).files[0]!.bytes,
    );
  });

  test('no heading or title of a box is left at the foot of a page', () => {
    const lowest = read.pages
      .slice(3)
      .map((page) => bodyOf(page).sort((one, other) => other.y - one.y)[0]!.text);
    expect(lowest.filter((it) => /^(Section|Note|Trip|Head|Rest)\d*$/.test(it))).toEqual([]);
  });

  test('a step of an example stays with its picture, and the first with its title', () => {
    for (const { text, pieces } of read.pages) {
      const outcomes = pieces.filter((it) => it.text.startsWith('Success with') && it.size < 9.7);
      expect(outcomes.length).toBeGreaterThanOrEqual(text.match(/Step \d of/g)?.length ?? 0);
      for (const title of pieces.filter((it) => /^Trip\d+$/.test(it.text))) {
        expect(text).toContain(`Step 1 of ${title.text}.`);
      }
    }
  });

  test('no page before the last is nearly empty', () => {
    const reach = read.pages
      .slice(2, -1)
      .map((page) => Math.max(...bodyOf(page).map((it) => it.y)));
    expect(Math.min(...reach)).toBeGreaterThan(612 * 0.4);
  });
});

test('400 tiny pages run on, each with its bookmark and its line in the contents', async () => {
  const files = count(400, (it) => [
    `deck${Math.ceil(it / 40)}/item${it}.md`,
    `# Item ${it}\n\nStowed${it}x.`,
  ]);
  const built = await buildRulebook(await bookOf(Object.fromEntries(files)));
  expect(built.problems).toEqual([]);
  const { pages, bookmarks, text } = await readPdf(built.files[0]!.bytes);
  expect(pages.length).toBeLessThan(90);
  const items = bookmarks.filter((it) => it.title.startsWith('Item'));
  expect(items.map((it) => it.title)).toEqual(count(400, (it) => `Item ${it}`));
  for (const [at, { title, page }] of items.entries()) {
    expect(pages[page! - 1]!.text).toContain(`Stowed${at + 1}x`);
    expect(text.includes(`${title} ${page} `), title).toBe(true);
  }
});

describe('odd Markdown builds, tagged and in its box', () => {
  const rows = '| a | b |\n'.repeat(80);
  test.each([
    [
      'a link and a footnote in a header that repeats',
      `| [Port](https://a.example)[^1] | b |\n|-|-|\n${rows}\n[^1]: aside`,
      /Port ?1.*aside.*Port ?1/,
    ],
    ['a header taller than a page', `| ${prose(60)} end | b |\n|-|-|\n${rows}`, /toll\. end/],
    ['a table with no rows', '| Port | Berth |\n|-|-|', /Port Berth/],
    ['an address too long for a link', `[far](https://a.example/${'q'.repeat(9000)})`, /far/],
    ['a row of spaced dots', `Toll${' .'.repeat(200)} 5`, /\. ?5/],
    ['a row of brackets', `${'('.repeat(200)}x`, /\(x/],
    ['a paragraph underlined by mistake', `${prose(50)}end\n---`, /toll\. end/],
    [
      'a heading with a card and a footnote',
      '## Lead <Cards>QS</Cards>[^1]\n\n[^1]: aside',
      /Lead.*aside/,
    ],
    ['a footnote longer than a page', `a[^1]\n\n[^1]: ${prose(80)}end`, /toll\. end/],
    [
      'empty items and boxes',
      '-\n- one\n\n>\n\n```\n```\n\n<Note></Note>\n\n0. zero',
      /one.*0\. zero/,
    ],
  ])('%s', async (_, markdown, expected) => {
    const { files, problems } = await buildRulebook(
      await bookOf({ 'index.mdx': `---\ntitle: Odd\n---\n${markdown}` }),
    );
    expect(problems).toEqual([]);
    expect((await readPdf(files[0]!.bytes)).text).toMatch(expected);
  });

  test('a break inside a note, or before a page’s first line, starts a page', async () => {
    const book = await bookOf({
      'a.mdx': '# First\n\n<Note>\n\nbefore\n\n<PageBreak />\n\nafter\n\n</Note>',
      'b.mdx': '# Second\n\n<PageBreak />\n\nlast',
    });
    const { pages } = await readPdf((await buildRulebook(book)).files[0]!.bytes);
    const texts = pages.slice(-2).map((page) =>
      bodyOf(page)
        .map((it) => it.text)
        .join(' '),
    );
    expect(texts).toEqual(['after', 'Second last']);
  });
});

test('a long index runs on after a few last lines, and lists every term', async () => {
  const terms = count(150, (it) => `<Term name="Term ${it}">t</Term>`).join(' ');
  const book = await bookOf({
    'index.mdx': `---\ntitle: Terms\n---\n${terms}\n\n<PageBreak />\n\nLast line.`,
  });
  const { pages, text } = await readPdf((await buildRulebook(book)).files[0]!.bytes);
  expect(pages[3]!.text).toMatch(/Last line\..*Index.*Term 1, 3/);
  expect(text.match(/Term \d+(?=, 3)/g)).toEqual(count(150, (it) => `Term ${it}`));
});
