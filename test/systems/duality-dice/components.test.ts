import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/book/package-root.ts';
import { textOf } from '../../../src/kit/components/content.ts';
import { checkExamples } from '../../../src/book/check-examples.ts';
import { RULES } from '../../built-in-rules.ts';
import { load } from '../../book/books.ts';

const [FRONTMATTER] = /^---[^]*?\n---/.exec(
  readFileSync(packagePath('content', 'core-rules', 'index.mdx'), 'utf8'),
);

const bookWith = (body, from = '', to = '') =>
  load({ 'index.mdx': `${FRONTMATTER.replace(from, to)}\n\n${body}\n` });

const check = (keys) => checkExamples(`game: duality-dice\n${keys}`, 'x.yaml', RULES);

test.each([
  ['tiers: [1, 2, 5, 8]', 'tiers: [2, 5, 8]', 'Level 1 is in no tier.'],
  ['tiers: [1, 2, 5, 8]', 'tiers: [1, 5, 2]', '"tiers" is out of order: 1, 5, 2.'],
  ['most: 10', 'most: 7', '"tiers" names a level above the highest, 7.'],
  ['cost: 3', 'cost: 7', '"feature.cost" is 7 Hope, but a character holds at most 6.'],
  ['stress: 12', 'stress: 5', 'Stress tops out at 5 slots, but a character starts with 6.'],
  ['die: 20', 'die: 100', '"die" is 100.'],
])('changing %s to %s is refused', async (from, to, message) => {
  const { problems } = await bookWith('', from, to);
  expect(problems.map((it) => it.message)).toContain(message);
});

test('figures and pictures follow the frontmatter', async () => {
  const body = `<HitOdds evasion="11" />, <ScarOdds level="3" />.

<TakeDamage major="5" severe="9" />

<Tiers />`;
  const { book } = await bookWith(body, 'severe: 3', 'severe: 4');
  const [figures, widget, tiers] = book.pages.site[0].tree.children;
  const rows = (table) =>
    table.children.map((row) => row.children.map((cell) => textOf([cell]).trim()));
  expect(textOf([figures]).trim()).toBe('50%, 25%.');
  expect(rows(widget.children[1]).slice(1)).toEqual([
    ['1–4', '1', '0', '1', '0'],
    ['5–8', '2', '1', '1', '0'],
    ['9–16', '4', '3', '2', '1'],
    ['17 or more', '4', '3', '4', '3'],
  ]);
  expect(rows(tiers).map(([, levels]) => levels)).toEqual(['Levels', '1', '2–4', '5–7', '8–10']);
});

test.each([
  ['', 'dice: [9, 4], advantage: 1', 'This step rolls a d12, a d12 and a d6, and "dice" names 2.'],
  ['', 'dice: [9, 4, 1]', 'This step rolls a d12 and a d12, and "dice" names 3.'],
  ['', 'dice: [9, 13]', "A d12 can't show 13."],
  ['', 'dice: [9, 4], by: Zed', 'No character here is called "Zed".'],
  ['deck: 9H 4S', 'dice: [9, 4]', 'This example draws cards.'],
  ['stress: 7', 'dice: [9, 4]', '"stress" is 7, which is more than this character can have.'],
  ['thresholds: [9, 4]', 'dice: [9, 4]', 'The Major threshold is above the Severe one.'],
  [
    'hope: 1\nparty: [{name: A}]',
    'dice: [9, 4]',
    `With a "party", "hope" doesn't say whose it is.`,
  ],
])('an example with "%s" and "%s" is impossible', (setup, keys, message) => {
  const { problems } = check(`${setup}\nsteps: [{do: roll, ${keys}, expect: {total: 13}}]`);
  expect(problems.map((it) => it.message)).toEqual([message]);
});

test('a hit is told stage by stage', () => {
  const { played } = check(`thresholds: [7, 14]
hp-slots: 1
armor-slots: 1
steps: [{do: take-damage, amount: 15, resistant: true, armor: true, expect: {state: dying}}]`);
  expect(played[0].steps[0].telling.reasons).toEqual([
    'Resistance halves 15 to 8, rounding up.',
    'The damage reaches the Major threshold, which means 2 HP.',
    'An Armor Slot brings that down to 1.',
    'That is the last HP, so you make a death move.',
  ]);
});
