import { expect, test } from 'vitest';
import {
  chained,
  chanceThat,
  combined,
  die,
  mapped,
  meanOf,
  uniform,
} from '../../../src/kit/odds/distribution.ts';

test('two dice add up', () => {
  const sum = combined(die(6), die(6), (one, other) => one + other);
  expect([...sum.values()]).toEqual([1n, 2n, 3n, 4n, 5n, 6n, 5n, 4n, 3n, 2n, 1n]);
  expect(meanOf(sum, Number).toFraction()).toBe('7');
});

test('an outcome can be anything', () => {
  const [rain, sun] = [{ wet: true }, { wet: false }];
  const weather = mapped(die(6), (face) => (face < 3 ? rain : sun));
  expect([...weather]).toEqual([
    [rain, 2n],
    [sun, 4n],
  ]);
  expect(chanceThat(weather, (it) => it.wet).toFraction()).toBe('1/3');
});

test('a second step counts by the chance of the first, however many ways it has itself', () => {
  const face = chained(uniform(['small', 'small', 'large']), (it) => die(it === 'small' ? 4 : 6));
  expect(chanceThat(face, (it) => it === 1).toFraction()).toBe('2/9');
  expect(chanceThat(face, (it) => it === 6).toFraction()).toBe('1/18');
});
