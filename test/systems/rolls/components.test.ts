import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/book/package-root.ts';
import { page, RULES } from '../../book/books.ts';

const MORE = `---
rolls:
  wild: d6!
  skill: { inputs: { rating: 1..99 }, dice: d100, outcomes: { Pass: total <= rating, No. Sorry: otherwise } }
  vast: { dice: 300d100kh150, outcomes: { High: 11300+, Low: otherwise } }
---
More.`;
const mechanics = readFileSync(packagePath('test', 'fixtures', 'rolls', 'mechanics.md'), 'utf8');
const withRolls = (markdown, more = {}) =>
  page(markdown, { 'mechanics.md': mechanics, 'more.md': MORE.replace(/.*vast.*\n/, ''), ...more });

async function nodesOf(markdown, more) {
  const { problems, book } = await withRolls(markdown, more);
  expect(problems).toEqual([]);
  return book.pages.site[0].tree.children;
}

const wordsOf = (node) => node.value ?? node.children.map(wordsOf).join('');
const rowsOf = (table) => table.children.map((row) => row.children.map(wordsOf).join(' | '));

test('figures and values stand in a line of text', async () => {
  const said = {
    '<Odds roll="move" of="Strong hit" with="stat=2" />': '41.7%',
    '<Odds roll="move" of="Miss" as="fraction" />': '5/12',
    '<Odds roll="venture" of="Match" as="one-in" />': '1 in 10',
    '<Odds roll="move" of="12+" />': '2.8%',
    '<Odds roll="move" of="average" with="stat=-1" />': '6',
    '<Value of="move.dice" />': '2d6 + stat',
    '<Value of="venture.dice.challenge" />': '2d10',
    '<Value of="move.outcomes.Strong hit" />': '10+',
    '<Value of="skill.outcomes.No. Sorry" />': 'otherwise',
    '<Value of="move.inputs.stat.from" />': '−1',
    '<Value of="omen.cards.drawn" as="words" unit="card" />': 'two cards',
  };
  expect((await nodesOf(Object.keys(said).join('\n\n'))).map(wordsOf)).toEqual(Object.values(said));
});

test('a prop chooses among components of one name', async () => {
  const [own, game, odds] = await nodesOf(
    '<Roll of="move" />\n\n<Roll game="tide" />\n\n<Odds of="critical" dice /> <Odds roll="move" of="Miss" />',
    RULES,
  );
  expect([own.live.script, game.live.script, wordsOf(odds)]).toEqual([
    'rolls',
    'daggerdeck',
    '8.3% 41.7%',
  ]);
});

test('a widget carries its roll, and on paper gives a picture and the odds', async () => {
  const [{ live, children }] = await nodesOf('<Roll of="move" with="stat=2" />');
  expect(live.props).toMatchObject({ rolls: [{ id: 'move' }], with: { stat: 2 } });
  expect(children[0].caption).toMatch(/^With Stat 2\. /);
  expect(rowsOf(children[1])).toEqual([
    'Outcome | Chance',
    'Strong hit (10+) | 41.7%',
    'Weak hit (7–9) | 41.7%',
    'Miss (≤6) | 16.7%',
  ]);
});

test('a table runs across an input, or over the totals', async () => {
  const [move, skill, wild, attack, held] = await nodesOf(`<OddsTable roll="move" />

<OddsTable roll="skill" of="Pass" brief />

<OddsTable roll="wild" />

<OddsTable roll="attack" of="Hit" across="armor" values="10 20" />`);
  expect(rowsOf(move).slice(0, 2)).toEqual([
    'Stat | Strong hit | Weak hit | Miss',
    '−1 | 8.3% | 33.3% | 58.3%',
  ]);
  expect(rowsOf(skill).slice(1)).toEqual(
    [10, 20, 30, 40, 50, 60, 70, 80, 90].map((it) => `${it} | ${it}%`),
  );
  expect(rowsOf(wild).at(-1)).toBe('22+ | 0.2% | 0.2%');
  expect([...rowsOf(attack), wordsOf(held)]).toEqual([
    'Armor | Hit',
    '10 | 75.0%',
    '20 | 25.0%',
    'With Bonus 5.',
  ]);
});

test('a chart has lines across an input, bars for totals, and stacked bars on a card', async () => {
  const [lines, totals, card] = await nodesOf(`<OddsChart roll="move" />

<OddsChart roll="move" of="totals" />

<AidCard title="Moves"><OddsChart roll="move" /></AidCard>`);
  expect(lines.drawing.xs).toEqual([-1, 0, 1, 2, 3]);
  expect(lines.drawing.series[0].shares).toEqual([3, 6, 10, 15, 21].map((it) => it / 36));
  expect(totals.drawing.bars[5]).toMatchObject({ label: '7', text: '16.7%' });
  expect(card.children[0].drawing.bars[0].parts.map((it) => it.value)).toEqual([
    3 / 36,
    12 / 36,
    21 / 36,
  ]);
});

test('an estimate says that it is one', async () => {
  const [line, chart] = await nodesOf(
    '<Odds roll="vast" of="High" />\n\n<OddsChart roll="vast" />',
    { 'more.md': MORE },
  );
  expect(line.children[0]).toMatchObject({
    value: expect.stringMatching(/^about \d+%$/),
    detail: expect.stringContaining('estimate'),
  });
  expect(chart.caption).toContain('estimated');
});

test('a slip gets an error with the likely fix, and no word of another game', async () => {
  const slips = {
    '<Roll of="mvoe" />': 'Did you mean "move"?',
    '<Roll />': '"of" is missing',
    '<Roll of="move" with="stta=1" />': 'Did you mean "stat"?',
    '<Roll of="move" with="stat=7" />': 'from -1 to 3',
    '<Roll of="move" with="2" />': 'stat=2',
    '<Odds of="Miss" />': '"roll" is missing',
    '<Odds roll="move" of="Strong" />': 'Strong hit',
    '<OddsTable roll="move" across="stats" />': 'Did you mean "stat"?',
    '<OddsTable roll="move" across="stat" with="stat=1" />': 'both',
    '<OddsChart roll="move" values="1 9" />': 'from -1 to 3',
    '<Value of="move.outcomes.Weak hti" />': 'Did you mean "Weak hit"?',
    '<Value of="nothing.like.it" />': 'move, venture',
  };
  const { problems } = await withRolls(Object.keys(slips).join('\n\n'));
  const said = problems.map((it) => `${it.message} ${it.fix}`);
  expect(said).toEqual(Object.values(slips).map((it) => expect.stringContaining(it)));
  expect(said.join()).not.toMatch(/hope|fear|core|game/i);
});
