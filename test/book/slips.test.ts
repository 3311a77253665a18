import { describe, expect, test } from 'vitest';
import { load, page, RULES } from './books.ts';

const example = (game, total) =>
  `\`\`\`example\ngame: ${game}\nhand: JH 4S\ndeck: 5C\nsteps:\n  - { do: roll, play: JH, expect: { total: ${total} } }\n\`\`\`\n`;

describe('one fault hides no other', () => {
  test('in book.yaml', async () => {
    const { found } = await page('a', {
      'book.yaml': 'titel: A\ncover: gone.png\npages: [othr]\nfonts: { text: Georgia }',
    });
    expect(found.map((it) => it.split(' ').at(-1))).toEqual(
      [1, 2, 3, 4].map((line) => `book.yaml:${line}`),
    );
  });

  test.each([
    ['hand: 4, kings: wld', 'Tide', 'error bad-value tide.mdx:3'],
    ['hand: 0, hole: 2', 'Tide', 'error unplayable tide.mdx:3'],
    ['hand: 4, hole: 2', 'Game 1: Tide', 'error yaml-syntax tide.mdx:2'],
  ])('in a game (%s, %s), and none is echoed', async (keys, title, fault) => {
    const { found } = await page(
      [
        '<Roll game="eb" />',
        '<Cards>QX</Cards>',
        '<Roll game="tide" /> <Stars twist="surge" /> <Value of="tide.hand" />',
        example('ebb', 17),
        example('tide', 16),
      ].join('\n\n'),
      {
        ...RULES,
        'tide.mdx': `---\ntitle: ${title}\ngame: { id: tide, system: daggerdeck, ${keys} }\n---\n<Value of="hand" />`,
      },
    );
    expect(found).toEqual([
      'error bad-component index.mdx:1',
      'error bad-card index.mdx:3',
      'error false-example index.mdx:12',
      fault,
    ]);
  });
});

test.each([
  ['<Only with="surg">a</Only>', 'warning unknown-id index.mdx:1', 'Did you mean "surge"?'],
  ['<Only with="Tide">a</Only>', 'warning unknown-id index.mdx:1', 'Did you mean "tide"?'],
  ['<PageBrake>', 'warning unknown-component index.mdx:1', 'Did you mean <PageBreak>?'],
  ['<Hpoe />', 'error unknown-component index.mdx:1', 'Did you mean <Hope>?'],
  ['<Tabs>a</Tabs>', 'warning unknown-component index.mdx:1', 'It prints as typed.'],
  ['```exmaple\nsteps: []\n```', 'warning unknown-block index.mdx:1', 'Did you mean "example"?'],
  ['—\ntitle: A\n—\n', 'warning yaml-syntax index.mdx:1', 'three hyphens'],
  ['---\ntitle: “A: b”\n---\n', 'error yaml-syntax index.mdx:2', 'straight quotes'],
  ['{\\rtf1\\ansi a}', 'error not-text index.mdx', 'plain text'],
  [
    '---\ngame:\n  id: a\n  sytem: daggerdeck\n---\n',
    'error unknown-key index.mdx:4',
    'Did you mean "system"?',
  ],
  [
    '---\ngame:\n  id: a\n  system: daggerdeck\nhand: 4\n---\n',
    'error unindented-key index.mdx:5',
    'under "game:"',
  ],
  [
    '---\ngame:\nid: a\nsystem: daggerdeck\n---\n',
    'error unindented-key index.mdx:4',
    'under "game:"',
  ],
])('%j gets its fix', async (markdown, problem, fix) => {
  const { found, problems } = await page(markdown, RULES);
  expect(found).toEqual([problem]);
  expect(problems[0].fix).toContain(fix);
});

test('a dropped part and a blank to fill in are no slips', async () => {
  const { found, site } = await page(
    '<Only with="level-2">a</Only><Only with="sorcery">b</Only>I am <Name>, a <role>.',
    { 'level-1.md': 'c' },
  );
  expect([found, site]).toEqual([[], 'p(I am <Name>, a <role>.)']);
});

test('a page that Notepad saved as .txt is pointed out', async () => {
  expect((await page('a', { 'magic.md.txt': 'b' })).found).toEqual([
    'warning ignored-file magic.md.txt',
  ]);
});

test('a color may be in curled quotes', async () => {
  const { book } = await page('a', { 'book.yaml': 'colors:\n  accent: “#1d5c63”' });
  expect(book.settings.colors.accent).toBe('#1d5c63');
});

test('letters with strokes through them are struck out, and other marks left off', async () => {
  const { book } = await load({ 'index.md': '# N\u0336o\u0336 way' });
  expect(book.pages.site[0].title).toBe('No way');
  const { found, site } = await page('Go n\u0336o\u0336 \u0336w\u0336 on, 1\u1AB2');
  expect([found, site]).toEqual([['warning missing-mark index.mdx:1'], 'p(Go delete(no w) on, 1)']);
});

test.each([
  ['d6*10 coins and d4*5 gems, or 2*3*4', 'p(d6*10 coins and d4*5 gems, or 2*3*4)'],
  ['a_b*c and **bold** and x*y', 'p(a_b*c and strong(bold) and x*y)'],
  ['un*believ*able *Magic Missile*s', 'p(unemphasis(believ)able emphasis(Magic Missile)s)'],
])('a star within a word is a star: %s', async (markdown, result) => {
  expect((await page(markdown)).site).toBe(result);
});
