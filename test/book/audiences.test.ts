import { expect, test } from 'vitest';
import { page, RULES } from './books.ts';

test('the site and the rulebook show a passage whatever table it is for', async () => {
  const { found, site, print } = await page(
    'A<Only for="tide"> b </Only> <Only unless="surge">c</Only><Only in="book">, d</Only>.',
    RULES,
  );
  expect([found, site, print]).toEqual([[], 'p(A b c, d.)', 'p(A b c, d.)']);
});

test.each([
  ['for="surje"', ['Did you mean "surge"?']],
  ['unless="other"', [expect.stringContaining('Name a game')]],
  ['for="a-dropped-game"', []],
])('<Only %s> warns of a slip or a page, but not of a dropped part', async (prop, fixes) => {
  const { problems } = await page(`<Only ${prop}>Words.</Only>`, RULES);
  expect(problems.map((it) => it.fix)).toEqual(fixes);
});
