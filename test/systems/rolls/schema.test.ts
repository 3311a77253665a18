import { expect, test } from 'vitest';
import { readYaml } from '../../../src/kit/input/yaml.ts';
import { readRules } from '../../../src/book/rules/read-rules.ts';
import { chancesOfOutcomes, oddsOfRoll } from '../../../src/systems/rolls/odds/roll-odds.ts';
import { named } from './rolls.ts';

function chances(lines, inputs = {}) {
  const { roll, problems } = named(lines);
  expect(problems).toEqual([]);
  const { outcomes } = chancesOfOutcomes(roll, oddsOfRoll(roll, inputs));
  return outcomes.map((it) => `${it.outcome.name} ${it.chance.toFraction()}`);
}

test('outcomes are tried in the order written, even when their names are numbers', () => {
  expect(chances('dice: d6\noutcomes: { 2: 5+, 1: 3+, 0: otherwise }')).toEqual([
    '2 1/3',
    '1 1/3',
    '0 1/3',
  ]);
});

test('bands may be negative, and have any dash', () => {
  const outcomes =
    '{ a: -3-, b: -2..-1, c: 0, d: { if: 1 – 2, text: Go on., tone: good }, e: -1+ }';
  expect(chances(`dice: 4dF\noutcomes: ${outcomes}`)).toEqual([
    'a 5/81',
    'b 26/81',
    'c 19/81',
    'd 26/81',
    'e 5/81',
  ]);
});

test('an input may set a size, a mark or a match, and a guard may protect a division', () => {
  const lines = `inputs: { size: 4..12, mark: 0..6 }
dice: 2d(size)>=mark
outcomes:
  Both: count(dice, mark+) == 2 and total == 2
  Odd: mark > 0 and 6 / mark == 2
  No: otherwise`;
  expect(chances(lines, { size: 4, mark: 3 })).toEqual(['Both 1/4', 'Odd 3/4', 'No 0']);
});

test.each([
  ['dice: 2d6\noutcomes: { Hit: 8+, Miss: 6- }', 3, /A total of 7 \(dice \d \d\) has no outcome/],
  ['inputs: { stat: 0..3 }\ndice: d6 + stat\noutcomes: { Hit: 1-8 }', 4, /total of 9.*With stat 3/],
  ['dice: {d8!, d6!}kh1', 2, /quotes/],
  ['dice: {d8!, d6!}', 2, /quotes/],
  ['dice: { a: 3d6 }\noutcomes: { Crit: count(a, 6) > 1 }', 3, /quotes/],
  ['dice: { a: 3d6 }\noutcomes:\n  Crit: { if: count(a, 6) > 1, text: Yes }', 4, /quotes/],
  ['inputs: { d6: 1..2 }\ndice: d6', 2, /reads as dice/],
  ['inputs: { max: 1..2 }\ndice: d6', 2, /already has a meaning/],
  ['inputs: { a: 3..1 }\ndice: d6', 2, /backwards/],
  ['inputs: { a: 1+ }\ndice: d6', 2, /not a range/],
  ['inputs: { a: 1..999, b: 1..999 }\ndice: d6', 2, /limit is 100,000/],
  ['inputs: { a: 1..1000, b: 1..99 }\ndice: (a)d10000!>=9000 + b', 2, /too many large dice/],
  ['inputs: { stat: 1..2 }\ndice: 2d6 + stst', 3, /column 7.*Did you mean "stat"/],
  ['inputs: { pool: -1..2 }\ndice: (pool)d6', 3, /-1 dice.*With pool -1/],
  ['dice: d6 + d8\ntotal: count(dice, 6)', 3, /name of some dice/],
  ['dice: d6\ntotal: dice + d4', 3, /can't roll dice/],
  ['dice: d6\ntotal: total + 1', 3, /"total" means nothing/],
  ['dice: d6\ntotal: 6 / (dice - 1)', 3, /column 3.*divide by zero/],
  ['dice: d6\noutcomes: { Hit: total + 1 }', 3, /where a condition should be/],
  ['dice: d6\noutcomes:\n  Hit: count(dice, red) > 0', 4, /nothing that a die can match/],
  ['cards: { a: 53 }', 2, /53 cards from a deck of 52/],
  ['cards: 1\ndeck: { without: [Z] }', 3, /not a rank/],
  ['dice: d6\noutcome: { Hit: 1+ }', 3, /Did you mean "outcomes"/],
])('%j is an error on line %i', (lines, line, words) => {
  const { roll, problems } = named(lines);
  expect(roll).toBeUndefined();
  expect(problems).toMatchObject([{ severity: 'error', line }]);
  expect(`${problems[0].message} ${problems[0].fix}`).toMatch(words);
});

test('an outcome that no input can give is a warning', () => {
  const { problems } = named(
    'inputs: { a: 0..1 }\ndice: d6 + a\noutcomes:\n  Top: 7\n  Hit: 1+\n  Miss: 1',
  );
  expect(problems).toMatchObject([{ severity: 'warning', line: 7, message: /"Miss"/ }]);
});

const pageOf = (file, text) => ({ title: '', frontmatter: readYaml(text, { file }).yaml });

test('ids are unique in the book, and a book of rolls keeps no core rules', () => {
  const { rules, problems } = readRules(
    ['a.md', 'b.md'].map((it) => pageOf(it, 'rolls: { hit: 2d6 }')),
  );
  expect(problems).toMatchObject([{ file: 'b.md', cause: 'duplicate-id' }]);
  expect(Object.keys(rules)).toEqual(['games', 'twists', 'rolls']);
  expect(rules.rolls.hit).toMatchObject({ title: 'Hit', dice: [{ written: '2d6' }] });
});

test.each(['rolls: 3', 'rolls: [a, b]', 'rolls: { bread: fresh }'])(
  '%s still passes, with a hint',
  (text) => {
    expect(readRules([pageOf('a.md', text)]).problems).toMatchObject([{ severity: 'hint' }]);
  },
);

test('a roll too large to prove gets a hint, unless its outcomes plainly take in all', () => {
  const lines = (last) => `dice: 1000d100kh500\noutcomes: { High: 38000+, Low: ${last} }`;
  expect(named(lines('total < 38000')).problems).toMatchObject([
    { severity: 'hint', cause: 'unproven' },
  ]);
  for (const last of ['otherwise', '37999-']) expect(named(lines(last)).problems).toEqual([]);
});
