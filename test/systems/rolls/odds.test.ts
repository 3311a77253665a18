import fc from 'fast-check';
import Fraction from 'fraction.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadRules } from '../../../src/book/load-rules.ts';
import { packagePath } from '../../../src/book/package-root.ts';
import { seededRandom } from '../../../src/kit/engine/piles.ts';
import { chanceThat } from '../../../src/kit/odds/distribution.ts';
import { makeRoll } from '../../../src/systems/rolls/engine/make-roll.ts';
import { cardsOf } from '../../../src/systems/rolls/engine/named-roll.ts';
import { byChance } from '../../../src/systems/rolls/engine/roll-dice.ts';
import {
  chancesOfOutcomes,
  chancesOfTotals,
  meanTotal,
  oddsOfRoll,
  topOf,
} from '../../../src/systems/rolls/odds/roll-odds.ts';
import { bare, named } from './rolls.ts';

const FOLDER = packagePath('test', 'fixtures', 'rolls');
const cases = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'));

test.each(cases('notation'))('$dice', ({ dice, ...expected }) => {
  const odds = oddsOfRoll(bare(dice));
  const totals = chancesOfTotals(odds);
  expect({
    least: totals[0].total,
    most: totals.at(-1).total,
    mean: meanTotal(odds).toFraction(),
    chanceOfLeast: totals[0].chance.toFraction(),
  }).toEqual(expected);
});

test.each(cases('outcomes'))(
  '$roll with $with',
  async ({ roll: id, with: inputs, ...expected }) => {
    const { rules, problems } = await loadRules(FOLDER);
    expect(problems).toEqual([]);
    const odds = oddsOfRoll(rules.rolls[id], inputs);
    const { outcomes, also } = chancesOfOutcomes(rules.rolls[id], odds);
    const byName = (all) =>
      Object.fromEntries(all.map((it) => [it.outcome.name, it.chance.toFraction()]));
    expect({
      mean: meanTotal(odds).toFraction(),
      outcomes: byName(outcomes),
      also: byName(also),
    }).toEqual(expected);
  },
);

const keyOf = ({ total, outcome, also }) => `${total} ${outcome} ${also}`;

function countedChances(roll, left?) {
  const { endings, samples } = oddsOfRoll(roll, {}, left);
  expect(samples).toBeUndefined();
  return Object.fromEntries(
    [...endings.keys()].map((it) => [keyOf(it), chanceThat(endings, (one) => one === it)]),
  );
}

/** Makes the roll once for every run of faces and cards, as an odometer turns. */
function bruteForce(roll, deck = [], drawn = 0) {
  const chances = {};
  for (let path = [], tries = 0; ;) {
    if (tries++ > 2500) return undefined;
    const sizes = [];
    const thrower = ({ faces }) => faces[path[sizes.push(faces.length) - 1] ?? 0];
    const key = keyOf(makeRoll(roll, {}, thrower, topOf(deck, drawn, thrower)));
    chances[key] = new Fraction(
      1n,
      sizes.reduce((all, it) => all * BigInt(it), 1n),
    ).add(chances[key] ?? 0);
    const turning = sizes.findLastIndex((size, at) => (path[at] ?? 0) < size - 1);
    if (turning < 0) return chances;
    path = [...sizes.slice(0, turning).map((_, at) => path[at] ?? 0), (path[turning] ?? 0) + 1];
  }
}

const fractions = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, it]) => [key, it.toFraction()]));
const maybe = (...texts) => fc.oneof(fc.constant(''), fc.constantFrom(...texts));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((it) => (typeof it === 'string' ? fc.constant(it) : it)))
    .map((all) => all.join(''));

function notation(rerolls) {
  const keep = maybe('kh', 'kl1', 'kh2', 'dl1', 'dh1', 'kh9', 'kl0');
  const term = joined(
    fc.constantFrom('', '0', '2', '3'),
    fc.constantFrom('d2', 'd3', 'd4', 'dF', 'd[0,0,2]', 'd[-2,1,7]'),
    maybe(...rerolls),
    fc.constantFrom('', '', '', '!', '!!'),
    keep,
    maybe('>=2', '=1', '<1'),
  );
  const among = joined('{', term, ',', term, maybe(',2', ',d2+1'), '}', keep, maybe('>=2'));
  const one = fc.oneof(term, term, among);
  return fc.oneof(
    one,
    joined(maybe('-'), one, fc.constantFrom('+', '-', 'x'), one),
    joined('(', one, '-3)/2'),
  );
}

const rollOf = (dice) =>
  fc
    .tuple(
      dice,
      fc.constantFrom(
        'a',
        'a',
        'max(a)',
        'min(a, 1) - count(a, 2+)',
        'same(a) * 10 + a',
        'count(a)',
        'same(a)',
      ),
      fc.constantFrom('a > 1', 'same(a) >= 2', 'count(a, -1..1) == 1', 'b == 2'),
    )
    .map(
      ([text, total, condition]) =>
        named(`dice: { a: "${text}", b: d2 }\ntotal: "${total}"\nalso: { It: "${condition}" }`)
          .roll,
    )
    .filter(Boolean);

describe('counting agrees with', () => {
  test('every run of the dice', () => {
    fc.assert(
      fc.property(rollOf(notation(['ro1', 'ro<=2'])), (roll) => {
        const expected = bruteForce(roll);
        fc.pre(expected !== undefined);
        expect(fractions(countedChances(roll))).toEqual(fractions(expected));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('every deal of what is left of a deck', () => {
    const deck =
      'deck: { packs: 2, jokers: 1, without: [2, 3, 4, 5, 6, 7, 8, 9], values: { J: 10 } }';
    const pack = cardsOf(named(`${deck}\ncards: 1`).roll.deck);
    const asked = fc.constantFrom(
      'a - b',
      'same(a)',
      'count(a, red) + max(b)',
      'count(b, face) + same(a) * 10',
      'count(a, hearts) - count(a, joker)',
      'min(a, b)',
      'count(a, 10)',
    );
    fc.assert(
      fc.property(
        fc.shuffledSubarray(pack, { minLength: 4, maxLength: 7 }),
        fc.nat(3),
        fc.nat(1),
        asked,
        (left, a, b, total) => {
          const { roll } = named(`${deck}\ncards: { a: ${a}, b: ${b} }\ntotal: "${total}"`);
          fc.pre(a + b > 0);
          expect(fractions(countedChances(roll, left))).toEqual(
            fractions(bruteForce(roll, left, a + b)),
          );
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test('rolling, also where a die is rerolled without end', () => {
    const ROLLS = 1500;
    fc.assert(
      fc.property(rollOf(notation(['r1', 'r<=0', 'r>=3'])), (roll) => {
        const chances = countedChances(roll);
        const { thrower } = byChance(seededRandom(7));
        const made = Array.from({ length: ROLLS }, () => keyOf(makeRoll(roll, {}, thrower, [])));
        expect(made.filter((key) => !chances[key])).toEqual([]);
        for (const [key, chance] of Object.entries(chances)) {
          const expected = chance.valueOf() * ROLLS;
          const seen = made.filter((it) => it === key).length;
          expect(Math.abs(seen - expected)).toBeLessThanOrEqual(5 * Math.sqrt(expected) + 2);
        }
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

test('with too few cards left, the odds are those of the whole deck', () => {
  const { roll } = named('cards: 2');
  expect(meanTotal(oddsOfRoll(roll, {}, ['KS', 'QS'])).toFraction()).toBe('25');
  expect(meanTotal(oddsOfRoll(roll, {}, ['KS'])).toFraction()).toBe('14');
});

test.each([
  '100d6',
  '50d20kh25',
  '10d10!kh5',
  '1000d10>=8',
  '20d100',
  '100d6+100d6',
  '2d[1,1000,100000]',
])('%s is counted exactly', (dice) => {
  expect(oddsOfRoll(bare(dice)).samples).toBeUndefined();
});

test('a roll that is too large to count is estimated, and says so', () => {
  const odds = oddsOfRoll(bare('1000d1000kh999'));
  expect(odds.samples).toBeGreaterThanOrEqual(200);
  expect(meanTotal(odds).valueOf() / 500_500).toBeCloseTo(1, 2);
});
