import { expect, test } from 'vitest';
import { gameOf } from '../../../src/kit/engine/rule-set.ts';
import { aceOdds, kindOdds } from '../../../src/systems/momentum-deck/odds/draw-odds.ts';
import { RULES } from '../../built-in-rules.ts';

const GAME = gameOf(RULES, 'momentum-deck', 'momentum-deck');

test.each([
  [['strength'], [], ['3/13', '25/52', '25/52']],
  [['maneuver'], [], ['3/13', '25/52', '0']],
  [['strength', 'finesse'], [], ['6/13', '25/26', '25/26']],
  [['strength'], ['KH', '2C'], ['11/50', '2/5', '2/5']],
])('%s, with %j gone', (kinds, gone, fractions) => {
  const { chance, attack, damage } = kindOdds(GAME, kinds, gone);
  expect([chance, attack, damage].map((it) => it.toFraction())).toEqual(fractions);
});

test('an Ace grows likelier as other cards go', () => {
  expect([[], ['2C', '3C'], ['AS']].map((gone) => aceOdds(gone).toFraction())).toEqual([
    '1/13',
    '2/25',
    '1/17',
  ]);
});
