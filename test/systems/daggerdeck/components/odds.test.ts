import { expect, test } from 'vitest';
import { textOf } from '../../../../src/kit/components/content.ts';
import { cleanBook, load } from '../../../book/books.ts';

const RULES = `---
title: Three
game: { id: three, system: daggerdeck, hand: 3 }
twist:
  id: risk
  move: play-double
  games: { three: { risk: { lost: sum-higher } } }
---
`;

async function resolved(markup) {
  return (await cleanBook({ 'index.mdx': RULES + markup })).pages.site[0].tree.children;
}

test.each([
  ['<Odds of="critical" />', '6.4%', '3/47'],
  ['<Odds of="critical" packs="2" as="fraction" />', '7/95', '7.4%'],
  ['<Odds of="critical" dice as="one-in" />', '1 in 12', '1/12'],
  ['<Odds of="success" hand="QS 4H 7D" play="QS" difficulty="15" />', '82.2%', '37/45'],
  ['<Odds of="critical" twists="risk" do="play-double" play="6H 6S" />', '45.5%', '157/345'],
  ['<HandOdds as="times" />', '2.1 times', '876/425'],
])('%s is %s', async (markup, value, detail) => {
  expect((await resolved(`It is ${markup}.`))[0].children[1]).toMatchObject({
    type: 'chance',
    value,
    detail,
  });
});

test('tables and charts hold the same figures', async () => {
  const [table, , , lines, bars, safe] = await resolved(
    '<OddsTable difficulties="15" />\n\n<OddsChart />\n\n<RiskOdds game="three" />\n\nFrom <SafeDouble />.',
  );
  expect(textOf([table]).replace(/\s+/g, ' ').trim()).toBe('Plain roll 15 Cards 41.8% Dice 43.1%');
  expect(lines.drawing.series.map((it) => it.shares[14])).toEqual([59 / 141, 31 / 72]);
  expect(bars.drawing.bars[5]).toMatchObject({ label: '6s', text: '45.5%' });
  expect(textOf([safe]).trim()).toBe('From 7s.');
});

test('checking never waits on a simulation', async () => {
  expect(textOf(await resolved('It is <LongRun difficulty="29" />.')).trim()).toBe('It is …%.');
});

test.each([
  ['<Odds of="success" />', 'depends on the Difficulty'],
  ['<Odds of="hope" do="play-double" play="6H 6S" />', 'needs its twist to be on'],
  ['<Odds of="hope" game="tree" />', 'There is no game "tree"'],
  ['<Odds of="hope" difficulty="hard" />', '"hard" is not a whole number'],
  ['<LongRun twists="rsik" />', 'There is no twist "rsik"'],
])('%s is an error', async (markup, message) => {
  const { problems } = await load({ 'index.mdx': `${RULES}It is ${markup}.` });
  expect(problems).toMatchObject([
    { severity: 'error', line: 9, message: expect.stringContaining(message) },
  ]);
});
