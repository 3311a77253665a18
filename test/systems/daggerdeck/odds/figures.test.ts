import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { legalRolls } from '../../../../src/systems/daggerdeck/engine/legal-rolls.ts';
import { copyTable } from '../../../../src/systems/daggerdeck/engine/table.ts';
import { viewOf } from '../../../../src/systems/daggerdeck/engine/view.ts';
import { seededRandom, shuffledPiles } from '../../../../src/kit/engine/piles.ts';
import {
  chanceOfPair,
  doubleOdds,
  safeDoubles,
} from '../../../../src/systems/daggerdeck/odds/hands.ts';
import { askOdds } from '../../../../src/systems/daggerdeck/odds/question.ts';
import { oddsOfRolls } from '../../../../src/systems/daggerdeck/odds/roll-odds.ts';
import { diceOdds } from '../../../../src/systems/duality/odds/dice.ts';
import { percentText } from '../../../../src/kit/odds/figures.ts';
import { chancesOf, totalsOf } from '../../../../src/systems/duality/odds/odds.ts';
import { RULES } from '../../../built-in-rules.ts';
import { evenings, playEvening } from '../engine/random-play.ts';

const { 'three-roll-draw': GAME_2, 'five-roll-draw': GAME_3 } = RULES.games;

describe('from a fresh pack', () => {
  test('two cards match less often than two dice', () => {
    const matches = (packs) =>
      chancesOf(askOdds(RULES, { game: 'simple-rolls', packs }).blind).critical.toFraction();
    expect([matches(1), matches(2), chancesOf(diceOdds(RULES.core)).critical.toFraction()]).toEqual(
      ['3/47', '7/95', '1/12'],
    );
  });

  test('a hand holds a pair', () => {
    expect(chanceOfPair(GAME_2).toFraction()).toBe('73/425');
    expect(chanceOfPair(GAME_3).toFraction()).toBe('2053/4165');
    expect(chanceOfPair(GAME_3, { exactlyOne: true }).toFraction()).toBe('352/833');
    expect(chanceOfPair(GAME_3, { from: '8' }).toFraction()).toBe('2189/10829');
  });

  test.each([
    ['three-roll-draw', { 6: '157/345', 7: '43/69', Q: '1' }, '7'],
    ['five-roll-draw', { 8: '29/69', 9: '187/345', Q: '1' }, '9'],
  ])('a risked double holds in %s', (game, holds, lowestSafe) => {
    const choice = { game, twists: ['double-risk'] };
    const found = doubleOdds(RULES, choice).map((it) => [it.rank, it.holds.toFraction()]);
    expect(Object.fromEntries(found)).toMatchObject(holds);
    expect(safeDoubles(RULES, choice)[0]).toBe(lowestSafe);
  });

  test("an author's changed rule changes the odds", () => {
    const rules = structuredClone(RULES);
    rules.twists['double-risk'].games['five-roll-draw'].risk.cards = 1;
    const eights = doubleOdds(rules, { game: 'five-roll-draw', twists: ['double-risk'] }).find(
      (it) => it.rank === '8',
    );
    // 28 lower cards and the two other 8s, of the 46 that aren't Kings.
    expect(eights.holds.toFraction()).toBe('15/23');
  });
});

test('dice with disadvantage and two helpers match a count of every roll', () => {
  const ways = new Map();
  for (let all = 0; all < 144 * 216; all++) {
    const face = (after, sides) => (Math.floor(all / after) % sides) + 1;
    const total =
      face(1, 12) + face(12, 12) + 1 - face(144, 6) + Math.max(face(864, 6), face(5184, 6));
    ways.set(total, (ways.get(total) ?? 0) + 1);
  }
  const totals = totalsOf(diceOdds(RULES.core, { modifier: 1, disadvantage: 1, helpers: 2 }));
  expect(new Map(totals.map((it) => [it.total, it.chance.mul(144 * 216).valueOf()]))).toEqual(ways);
});

test('the five outcomes add up to one', () => {
  const chances = chancesOf(askOdds(RULES, { game: 'simple-rolls', advantage: 1 }).blind, 15);
  const five = [
    'critical',
    'successWithHope',
    'successWithFear',
    'failureWithHope',
    'failureWithFear',
  ];
  expect(five.reduce((sum, name) => sum.add(chances[name]), new Fraction(0)).toFraction()).toBe(
    '1',
  );
  expect(chances.critical.add(chances.successWithHope).add(chances.successWithFear)).toEqual(
    chances.success,
  );
});

test('reordering the unseen cards never changes the odds', () => {
  fc.assert(
    fc.property(evenings, (evening) => {
      const { rules } = evening.house;
      const table = playEvening(evening).at(-1).after;
      const other = copyTable(table);
      const view = viewOf(rules, table, 0);
      const seen = [...view.seats, view.gm];
      const unseen = [...other.seats, other.gm].flatMap((it, at) =>
        it.stock !== 0 ? [] : seen[at].hand ? [it.hole] : [it.hole, it.hand],
      );
      unseen.push(other.stocks[0].deck);
      const { deck } = shuffledPiles(unseen.flat(), seededRandom(evening.seed));
      for (const place of unseen) place.splice(0, place.length, ...deck.splice(0, place.length));

      const oddsAt = (at) =>
        oddsOfRolls(
          rules,
          viewOf(rules, at, 0),
          legalRolls(rules, at, { difficulty: 14, advantage: 1 }),
        );
      expect(oddsAt(other)).toEqual(oddsAt(table));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  [new Fraction(3, 47), 1, '6.4%'],
  [new Fraction(1, 16), 1, '6.3%'],
  [new Fraction(37, 45), 0, '82%'],
  [new Fraction(1, 5000), 1, '<0.1%'],
  [new Fraction(299, 300), 0, '>99%'],
  [new Fraction(0), 1, '0%'],
  [new Fraction(1), 1, '100%'],
])('%s to %i digits prints as %s', (chance, digits, text) =>
  expect(percentText(chance, digits)).toBe(text),
);
