import { expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { makeRolls, parseRoll } from '../../src/exports/rolls.ts';
import { daggerdeck } from './command.ts';

const BOOK = packagePath('test', 'fixtures', 'rolls');
const TABLES = packagePath('test', 'fixtures', 'tables');
const json = (...args) => JSON.parse(daggerdeck([...args, '--json']).stdout);

test('a seed gives the rolls that the library gives', () => {
  const rolls = json('roll', '4d6kh3', '+', '1', '--seed', '7', '--times', '20');
  expect(rolls).toEqual(makeRolls(parseRoll('4d6kh3 + 1').roll, { seed: 7, times: 20 }).rolls);
  for (const { total, dice } of rolls) {
    const [, ...kept] = dice.dice.faces.toSorted();
    expect(total).toBe(kept[0] + kept[1] + kept[2] + 1);
  }
});

test('a deck gives each card once before it is shuffled', () => {
  const rolls = json('roll', '--book', BOOK, '--roll', 'omen', '--times', '27');
  expect(new Set(rolls.flatMap((it) => it.cards.drawn)).size).toBe(53);
});

test('odds are fractions, for notation and for a named roll', () => {
  expect(json('odds', '--dice', 'd2+1')).toEqual({
    mean: '5/2',
    totals: [2, 3].map((total) => ({ total, chance: '1/2' })),
  });
  expect(json('odds', BOOK, '--roll', 'venture', '--with', 'stat=2')).toMatchObject({
    outcomes: { 'Strong hit': '139/600' },
    also: { Match: '1/10' },
  });
});

test('an estimate is labeled as one', () => {
  expect(daggerdeck(['odds', '--dice', '1000d100kh500']).stdout).toMatch(
    /about \d+.*\s+An estimate from/,
  );
});

test("a book's rolls are listed", () => {
  const { rolls } = json('roll', '--book', BOOK, '--list');
  expect(rolls.map((it) => it.id)).toEqual(['move', 'venture', 'heist', 'attack', 'omen']);
});

test("a book's tables are listed, and rolled by their titles", () => {
  const { tables } = json('roll', '--book', TABLES, '--list');
  expect(tables[0]).toMatchObject({ page: 'index', title: 'Encounters', dice: '2d6' });
  expect(tables[0].rows).toEqual([
    { from: 2, to: 5 },
    { from: 6, to: 9 },
    { from: 10, to: 12 },
  ]);
  const rolls = json('roll', '--book', TABLES, '--table', 'boats', '--seed', '1', '--times', '40');
  expect(new Set(rolls.map((it) => `${it.total} ${it.results}`))).toEqual(
    new Set(['1 Punt', '2 Skiff', '3 Coracle', '4 Raft']),
  );
});

test.each([
  [['roll', '--book', TABLES, '--table', 'Wether'], /Did you mean "Weather"/],
  [['roll', '999999d999999'], /column 1: A die can have at most 10,000 sides/],
  [['odds', '--dice', 'd20+5>=15'], /column 6/],
  [['odds', BOOK, '--roll', 'mvoe'], /move/],
  [['odds', BOOK, '--roll', 'move', '--with', 'stat=9'], /from -1 to 3/],
  [['roll', '--book', BOOK, '--roll', 'move', '--with', 'stot=1'], /Did you mean "stat"/],
])('%j is refused', (args, words) => {
  expect(daggerdeck(args)).toMatchObject({ status: 2, output: expect.stringMatching(words) });
});
