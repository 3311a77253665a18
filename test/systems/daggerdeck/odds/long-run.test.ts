import { expect, test } from 'vitest';
import { resultOf } from '../../../../src/book/simulations.ts';
import { simulate, STANDARD_TRIAL } from '../../../../src/systems/daggerdeck/odds/long-run.ts';
import { simulationOf } from '../../../../src/systems/daggerdeck/odds/simulation.ts';
import { RULES } from '../../../built-in-rules.ts';

const longRun = (rules, trial) => ({
  ok: true,
  rates: resultOf(simulationOf(rules, trial, expect.fail)),
});

/** The margin of the rates below, which come from an independent simulation of the same policy. */
const THEIR_MARGIN = 0.003;

test.each([
  ['three-roll-draw', [], 0.064],
  ['three-roll-draw', ['play-two'], 0.068],
  ['three-roll-draw', ['double-hope'], 0.123],
  ['three-roll-draw', ['double-risk'], 0.087],
  ['five-roll-draw', [], 0.062],
  ['five-roll-draw', ['play-two'], 0.074],
  ['five-roll-draw', ['double-hope'], 0.179],
  ['five-roll-draw', ['double-risk'], 0.089],
])('%s with %j gives criticals at about %f', (game, twists, rate) => {
  const { share, margin } = longRun(RULES, { ...STANDARD_TRIAL, game, twists }).rates.critical;
  expect(margin).toBeLessThanOrEqual(THEIR_MARGIN);
  expect(Math.abs(share - rate)).toBeLessThanOrEqual(margin + THEIR_MARGIN);
});

test('dumping low cards lifts the rolls that count from 42% to 56%', () => {
  const success = (policy) =>
    longRun(RULES, { ...STANDARD_TRIAL, game: 'three-roll-draw', policy }).rates.success.share;
  expect([success('highest'), success('dumping')].map((it) => Math.round(it * 100))).toEqual([
    42, 56,
  ]);
});

test('the cache answers as a fresh run would, for each seed and each rule', () => {
  const trial = {
    ...STANDARD_TRIAL,
    rolls: 2000,
    game: 'three-roll-draw',
    twists: ['double-hope'],
  };
  const dearer = structuredClone(RULES);
  dearer.twists['double-hope'].games['three-roll-draw'].cost.hope = 5;
  const runs = [
    [RULES, trial],
    [RULES, { ...trial, seed: 2 }],
    [dearer, trial],
  ];
  const fresh = runs.map(([rules, it]) => simulate(rules, it));
  expect([...runs, ...runs].map(([rules, it]) => longRun(rules, it))).toEqual([...fresh, ...fresh]);
  expect(new Set(fresh.map((it) => JSON.stringify(it))).size).toBe(3);
});
