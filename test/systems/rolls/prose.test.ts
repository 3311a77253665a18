import { visit } from 'unist-util-visit';
import { describe, expect, test } from 'vitest';
import { passagesOf } from '../../../src/site/search/passages.ts';
import { findDice } from '../../../src/systems/rolls/prose/find-dice.ts';
import { cleanBook, page, RULES } from '../../book/books.ts';

const diceIn = (text) => findDice(text).map((it) => it.dice);

async function liveWords(markdown, more = {}) {
  const { book } = await page(markdown, more);
  const words = [];
  visit(book.pages.site[0].tree, 'text', (it) => void (it.data?.live && words.push(it.value)));
  return words;
}

describe('dice in prose', () => {
  test.each([
    ...['2d6', 'd8', '2D6', 'W20', '2W20', '2к6', 'd%', 'd100', 'd66', '4dF', '3d[0,0,1]'],
    ...['1d8+3', '1d8 + 3', '1d4 − 1', '1d4 – 1', 'd4-1', 'd8+d8', '2d6 - 1d4'],
    ...['d6 x 10', '2d8*10', '1d10 × 1,000', 'W20/2', '4d6kh3', '2d6ro1', '6d10>=8', 'd6!'],
  ])('%s rolls whole', (dice) => {
    expect(diceIn(`Take ${dice} damage.`)).toEqual([dice]);
  });

  test.each([
    ['1d6 + STR', ['1d6']],
    ['d6/d8', ['d6', 'd8']],
    ['from d4-d12', ['d4', 'd12']],
    ['7 (2d6).', ['2d6']],
    ['You take 2d6! Run.', ['2d6']],
    ['2d6x10gp', ['2d6x10']],
    ['1d6/day', ['1d6']],
    ['1d6+1/2 level', ['1d6']],
    ['1d6 + 10%', ['1d6']],
    ['d6 - 3 Goblins', ['d6']],
    ['a 1d4-hour wait', ['1d4']],
    ['heal 1d6 +\n2', ['1d6 +\n2']],
  ])('%j has %j', (text, dice) => expect(diceIn(text)).toEqual(dice));

  test.each([
    ...[
      'two d6s',
      "the d20's face",
      'add6',
      'd6x',
      'W3C',
      'a3d6f0',
      'item_d6',
      '#3d6',
      'D1',
      'd45',
    ],
    ...[
      'd20.png',
      'maps.org/d20',
      'room D4',
      'd20-based',
      'the d20 System',
      '0d6',
      '999999d999999',
    ],
  ])('%j has none', (text) => expect(diceIn(text)).toEqual([]));

  test('code, links, headings and a styled plural are left alone', async () => {
    const markdown =
      '## On d4\n\n`d6` [d8](other.md) **d10**s *d12*[^a]\n\n```\nd20\n```\n\n[^a]: 2d4';
    expect(await liveWords(markdown)).toEqual(['d12', '2d4']);
  });

  test('dice: forces one, which is plain text on paper and in a heading', async () => {
    const markdown = '## On `dice: d4`\n\nRoll `dice: {d8, d6}kh1` or `dice:1d45|avg`.';
    expect(await liveWords(markdown)).toEqual(['{d8, d6}kh1', '1d45']);
    expect((await page(markdown)).print).toContain('p(Roll {d8, d6}kh1 or 1d45.)');
  });

  test('a forced one that makes no sense stays code, with a hint', async () => {
    const { found, site } = await page('Intro.\n\nRoll `dice: 2d`.');
    expect([found, site]).toEqual([
      ['hint unrollable index.mdx:3'],
      expect.stringMatching(/inlineCode/),
    ]);
  });

  test('the book or a page turns the guessing off, and the page wins', async () => {
    const [text, off] = ['d6 or `dice: d8`', { 'book.yaml': 'guess-dice: false' }];
    expect(await liveWords(text, off)).toEqual(['d8']);
    expect(await liveWords(`---\nguess-dice: false\n---\n${text}`)).toEqual(['d8']);
    expect(await liveWords(`---\nguess-dice: true\n---\n${text}`, off)).toEqual(['d6', 'd8']);
  });

  test('paper, cards and search get just what they would with no guessing', async () => {
    const card = '<AidCard title="Hits" games="tide">\n\nDeal 2d6 + 1, **or d8**.\n\n</AidCard>';
    const files = { ...RULES, 'index.mdx': `Lose 1d4 days (d6 at sea).\n\n${card}` };
    const seen = async (guesses) => {
      const book = await cleanBook({ ...files, 'book.yaml': `guess-dice: ${guesses}` });
      const trees = [book.pages.print[0].tree, book.aidCards];
      return [JSON.stringify(trees, (key, it) => (key === 'file' ? '' : it)), passagesOf(book, [])];
    };
    expect(await seen(true)).toEqual(await seen(false));
  });
});

describe('averages', () => {
  test('a false one is a hint, on its own line', async () => {
    const { found, problems } = await page(
      'An ogre.\nIt deals 7 (2d8).\n\n**Hit Points** 95 (7d10 + 21)',
    );
    expect(found).toEqual(['hint false-average index.mdx:2', 'hint false-average index.mdx:4']);
    expect(problems[0].message).toBe('"7 (2d8)" gives 7 as the average, but 2d8 averages 9.');
  });

  test('true ones, and numbers that are no averages, pass', async () => {
    const fine = ['7 (2d6)', '4 (1d8)', '5 (1d8)', '1 (1d4 − 3)', 'Level 3 (2d6)', '2-12 (2d6)'];
    const more = ['STR 10 (2d6)', 'on 5 and 6 (1d6)', 'Armor 1 (d6)', '+5 (2d8)', '12 (4d6kh3)'];
    expect((await page([...fine, ...more].join('\n\n'))).found).toEqual([]);
  });
});
