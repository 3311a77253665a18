import { expect, test } from 'vitest';
import { showProgress } from '../../scripts/progress.ts';
import { MEGABYTE } from '../../src/book/limits.ts';
import { loadBook } from '../../src/book/load.ts';
import { writeBook } from '../book/books.ts';

function shown(isTTY, size, shares) {
  let output = '';
  const progress = showProgress({ isTTY, write: (text) => Boolean((output += text)) });
  for (const share of shares) progress(share, size);
  return output;
}

test('loading tells how far it has come, page by page', async () => {
  const shares = [];
  const folder = writeBook({ 'a.md': 'one', 'b.md': 'two' });
  await loadBook(folder, { progress: (share) => shares.push(Math.round(share * 100)) });
  expect(shares).toEqual([30, 60, 75, 90, 100]);
});

test('a log gets each tenth once', () => {
  expect(shown(false, 2 * MEGABYTE, [0.11, 0.19, 0.2])).toBe(
    'Reading 2.0 MB of text: 10%\nReading 2.0 MB of text: 20%\n',
  );
});

test('a terminal gets one line, which is wiped at the end', () => {
  expect(shown(true, 2 * MEGABYTE, [0.11, 1])).toMatch(/^\rReading 2.0 MB of text: 11%\r +\r$/);
});

test('a small book shows none', () => {
  expect(shown(true, 200_000, [0.5, 1])).toBe('');
});
