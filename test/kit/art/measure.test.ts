import { expect, test } from 'vitest';
import { textWidth, wrapText } from '../../../src/kit/art/measure.ts';
import { trueWidth } from './set-text.ts';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));

test('no Latin, Greek or Cyrillic letter is wider than its estimate', () => {
  const letters = [
    ...range(0x20, 0x7e),
    ...range(0xc0, 0x17e),
    ...range(0x391, 0x3c9),
    ...range(0x400, 0x45f),
    ...'−×≥→←—…“”',
  ];
  const wider = letters.filter((it) =>
    ['400', '700'].some((weight) => trueWidth(it, 1, weight) > textWidth(it, 1) + 0.001),
  );
  expect(wider.join('')).toBe('');
});

test('text breaks at spaces', () => {
  expect(wrapText('Success  with\nHope', 10, 60)).toEqual(['Success with', 'Hope']);
});

test('a word too long for its line is broken, and loses no letter', () => {
  const lines = wrapText('Schwierigkeitsgrad', 10, 40);
  expect(lines.join('')).toBe('Schwierigkeitsgrad');
  expect(Math.max(...lines.map((it) => trueWidth(it, 10, '700')))).toBeLessThanOrEqual(40);
});
