import { describe, expect, test } from 'vitest';
import { tablesOf } from '../../../src/systems/rolls/tables/links.ts';
import { rollTable } from '../../../src/systems/rolls/tables/roll-table.ts';
import { saidText, toldTable } from '../../../src/systems/rolls/tables/tell.ts';
import { page } from '../../book/books.ts';

/** Rows are parted by semicolons, and the first is the header. */
function table(rows) {
  const [head, ...body] = rows.split(';');
  return [head, head.replace(/[^|]/g, '').replace(/^|\|/g, '$&-'), ...body]
    .map((it) => `|${it}|`)
    .join('\n');
}
const keyed = (label, keys) =>
  table([`${label}|Find`, ...keys.split(',').map((it) => `${it}|x`)].join(';'));

async function read(markdown, more = {}) {
  const loaded = await page(markdown, more, 'index.md');
  return { ...loaded, tables: tablesOf(loaded.book.pages.site) };
}

const spansOf = ({ rows }) =>
  rows
    .flatMap((it) => it.spans.map(({ from, to }) => (from === to ? from : `${from}-${to}`)))
    .join();

/** Rolls with these faces, in turn. */
function told(tables, faces, asked) {
  const rolling = {
    thrower: () => faces.shift(),
    tables: new Map(tables.map((it) => [it.id, it])),
  };
  return toldTable(rollTable(tables[0], rolling, asked)).map((it) =>
    `${it.heading ?? ''} ${saidText(it.said)}`.trim(),
  );
}

describe('what rolls', () => {
  test.each([
    [keyed('d6', '1,2 - 3,4–6'), 'd6 1,2-3,4-6'],
    [keyed('W20', '1 bis 10,11+'), 'W20 1-10,11-20'],
    [keyed('dice: 1d%', '01-05,06—99,00'), '1d% 1-5,6-99,100'],
    [keyed('`dice: d100`', '01-90,91-00'), 'd100 1-90,91-100'],
    [keyed('Roll (d8)', '<5,5 or more'), 'd8 1-4,5-8'],
    [keyed('2d6', '6-,7-9,10+,12+'), '2d6 2-6,7-9,10-11,12'],
    [keyed('d10', '1-9,0'), 'd10 1-9,10'],
    [keyed('d66', '11-36,41-66'), 'd66 11-36,41-66'],
    [keyed('4dF', '−4 to −1,0,+1+'), '4dF -4--1,0,1-4'],
    [keyed('d6/d12', '1-6,7-12'), 'd12 1-6,7-12'],
    [keyed('d10 + level', '1-10,11-15'), 'd10 1-10,11-15'],
    [table('d4|Find;1, 4|x;2 or 3|y'), 'd4 1,4,2,3'],
    [`## Finds (d6)\n\n${keyed('', '1-3,4-6')}`, 'd6 1-3,4-6'],
    [`Roll 2d6:\n\n${keyed('Result', '2-6,7-12')}`, '2d6 2-6,7-12'],
    [`## Looks (d4)\n\n### Hair\n\n${table('|;1-2|x;3-4|y')}`, 'd4 1-2,3-4'],
    [table('d4|Boat|d4|Boat;1|a|3|c;2|b|4|d'), 'd4 1,2,3,4'],
    [`Roll d3.\n\n${table('|||;1|a|3|c;2|b||')}`, 'd3 1,2,3'],
    [`Roll 2d6.\n\n${table('2-5|6-8|9-12;Cold|Wary|Warm')}`, '2d6 2-5,6-8,9-12'],
    ['## d3 rumors\n\n1. a\n2. b\n3. c', 'd3 1,2,3'],
  ])('%j', async (markdown, expected) => {
    const { tables, found } = await read(markdown);
    expect([found, tables.map((it) => `${it.dice.written} ${spansOf(it)}`)]).toEqual([
      [],
      [expected],
    ]);
  });

  test.each([
    keyed('Level', '1,2,3,4'),
    keyed('Roll', '5,10,15'),
    keyed('Roll', '1,2,3,4,5,6'),
    `Roll 1d4 for hit points.\n\n${keyed('Level', '1,2,3,4')}`,
    `Roll a d20.\n\n${keyed('Roll', '5,10,15')}`,
    `It deals 1d4 damage.\n\n${keyed('Lever', '1,2,3,4')}`,
    keyed('Number of d4', '1,2,3,4'),
    keyed('d6 weapons', 'Dagger,Club'),
    table('Armor|1d20|2d6|Cost;None|10|2|0;Mail|14|4|9'),
    keyed('Card', 'Jack,Queen,King'),
    keyed('Dragon', 'Red,Black'),
    keyed('Rank', '2,3,4,5,6,7,8,9,10'),
    'A trap deals 1d3 damage.\n\n1. Look\n2. Leap\n3. Land',
    `---\nguess-dice: false\n---\n${keyed('d4', '1-2,3-4')}`,
  ])('not %j', async (markdown) => {
    expect(await read(markdown)).toMatchObject({ tables: [], found: [] });
  });

  test('each row has the chance that its dice give it', async () => {
    const { tables } = await read(keyed('2d6', '2,3-6,7,8+'));
    expect(tables[0].rows.map((it) => it.chance)).toEqual(['2.8%', '38.9%', '16.7%', '41.7%']);
  });

  test('a bold first row under an empty header becomes the header', async () => {
    const { print, tables } = await read(table('|;**d4**|**Boat**;1-2|Punt;3-4|Raft'));
    expect([print.startsWith('table('), tables[0].columns]).toEqual([true, ['Boat']]);
  });

  test('tables side by side, or under one heading, have their own titles', async () => {
    const blocks = [
      keyed('d4', '1-2,3-4'),
      '**Loot**',
      keyed('d4', '1-2,3-4'),
      table('d4|Sky|d6|Sea;1-2|a|1-3|c;3-4|b|4-6|d'),
    ];
    const { tables } = await read(`## Marsh\n\n${blocks.join('\n\n')}`);
    expect(tables.map((it) => it.title)).toEqual(['Marsh', 'Loot', 'Sky', 'Sea']);
  });

  test("a d66 list keeps the author's numbers", async () => {
    const numbers = [1, 2, 3, 4, 5, 6].flatMap((tens) =>
      [1, 2, 3, 4, 5, 6].map((it) => tens * 10 + it),
    );
    const { tables, book, found } = await read(
      `## Finds (d66)\n\n${numbers.map((it) => `${it}. find ${it}`).join('\n')}`,
    );
    expect([found, told(tables, [21])]).toEqual([[], ['Finds (d66: 21) find 21']]);
    expect(book.pages.print[0].tree.children.at(-1).children.map((it) => it.data.number)).toEqual(
      numbers,
    );
  });

  test.each([
    ['Hearts,♦,Clubs,Spades', [13, 13, 13, 13]],
    ['Red,Black,Joker', [26, 26, 1]],
    ['A,2-10,Face', [4, 36, 12]],
    ['2 to 10,J–A', [36, 16]],
    ['Spades,Q♠,Red,Clubs', [12, 1, 26, 13]],
    ['Ace of spades,10H', [1, 1]],
  ])('the cards %s are drawn on', async (keys, counts) => {
    const { tables, found } = await read(keyed('Card', keys));
    expect([found, tables[0].rows.map((it) => it.cards.length)]).toEqual([[], counts]);
  });
});

describe('hints', () => {
  test.each([
    ['d6', '1-2,5-6', 'table-gap index.md:4', /no row is for 3–4, which d6/],
    ['d6', '1-3,3-6', 'table-overlap index.md:4', /"1-3" and "3-6" overlap: both have 3/],
    ['2d6', '1,2-12', 'table-impossible index.md:3', /row for 1, which 2d6 can't/],
    ['d66', '11-16,17,21-66', 'table-impossible index.md:4', /row for 17/],
    ['d100', '1-90,91=94,95-00', 'table-typo index.md:4', /"91=94".* 91-94/],
    ['d6', '1-3,6-4', 'table-typo index.md:4', /"6-4".* 4-6/],
    ['Card', 'A-6,8-K', 'table-gap index.md:1', /no row is for 7/],
    ['Card', 'A-7,7-K', 'table-overlap index.md:4', /"A-7" and "7-K"/],
  ])('%s with %s', async (label, keys, where, words) => {
    const { found, problems, tables } = await read(keyed(label, keys));
    expect([found, tables.length]).toEqual([[`hint ${where}`], 1]);
    expect(problems[0].message).toMatch(words);
  });
});

describe('rolling', () => {
  test('a row, one column, a gap and a modifier', async () => {
    const { tables } = await read(`## Sky\n\n${table('d6|Cloud|Wind;1-2|Fog|None;4-6|Rain|Gale')}`);
    expect(told(tables, [2])).toEqual(['Sky (d6: 2) Cloud: Fog · Wind: None']);
    expect(told(tables, [5], { column: 1 })).toEqual(['Wind (d6: 5) Gale']);
    expect(told(tables, [3])).toEqual(['Sky (d6: 3) The table has no row for that.']);
    expect(told(tables, [6], { column: 0, modifier: 2 })).toEqual(['Cloud (d6: 6 + 2 = 8) Rain']);
  });

  test('dice and links are followed, across pages, until they loop', async () => {
    const { tables, book } = await read(
      `## Road\n\n${table('d4|Meet;1-3|2d4 [wolves](pack.md);4|Nobody')}`,
      {
        'pack.md': `# Pack\n\n${table('d4|Mood;1-2|Fed;3-4|Chasing [someone](index.md#road)')}`,
      },
    );
    expect(told(tables, [1, 2, 3, 4])).toEqual([
      'Road (d4: 1) 2d4 [5] wolves',
      'Pack (d4: 4) Chasing someone',
      'That leads back to Road, which is not rolled again.',
    ]);
    const { elsewhere } = book.pages.site[0].tree.children.at(-1).data.live.props;
    expect(elsewhere.map((it) => it.title)).toEqual(['Pack']);
  });

  test("Obsidian's block ids are followed, and don't print as a row", async () => {
    const { tables, print } = await read(
      `## Road\n\n${table('dice: d4|Meet;1-3|`dice: [[index#^pack]]`;4|x')}\n\n## Pack\n\n${keyed('dice: d4', '1-2,3-4')}\n^pack`,
    );
    expect(told(tables, [1, 4])).toEqual(['Road (d4: 1) Pack', 'Pack (d4: 4) x']);
    expect(print).not.toContain('^pack');
  });

  test('what is only for paper reaches no result, and no other page', async () => {
    const { book } = await page(
      `Go.\n\n${table('d4|Meet;1-3|[Wolves](pack.mdx)<Only in="print"> SECRET</Only>;4|x')}`,
      {
        'pack.mdx': `# Pack\n\n<Only in="print">\n\n${table('d4|Mood;1-2|SECRET;3-4|x')}\n\n</Only>`,
      },
    );
    expect(tablesOf(book.pages.site)).toHaveLength(1);
    expect(JSON.stringify(book.pages.site)).not.toContain('SECRET');
    expect(JSON.stringify(book.pages.print)).toContain('SECRET');
  });

  test('tables that branch without end stop at the limit', async () => {
    const next = (at) => `[on](#t${at + 1}) `.repeat(3);
    const all = Array.from(
      { length: 12 },
      (_, at) => `## T${at}\n\n${table(`d4|Go;1-2|${at < 11 ? next(at) : 'end'};3-4|x`)}`,
    );
    const lines = told((await read(all.join('\n\n'))).tables, Array(100).fill(1));
    expect(lines.filter((it) => it.includes('(d4'))).toHaveLength(31);
  });
});
