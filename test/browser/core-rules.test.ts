import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { oneWidgetEach, tap, textIn } from './at-table.ts';

let page: Page;
let widget: Locator;
const open = oneWidgetEach((...opened) => ([page, widget] = opened));

const side = (source) => widget.getByRole('group', { name: `With ${source}` });

async function expectTrueSum(within: Locator, count: number) {
  const sum = await within.locator('.sum').textContent();
  const numbers = sum.match(/\d+/g).map(Number);
  const total = numbers.pop();
  expect(numbers).toHaveLength(count);
  expect(numbers.reduce((one, other) => one + other)).toBe(total);
}

test('one call is rolled with dice and with cards, each at its own odds', async () => {
  await open('action-rolls');
  for (const [source, critical] of [
    ['dice', '1/12'],
    ['cards', '3/47'],
  ]) {
    await side(source).locator('.chances').click();
    await textIn(side(source).locator('.fractions')).toContain(`Critical: ${critical}`);
    await page.keyboard.press('Escape');
  }
  await tap(widget, 'Advantage and help', /^Advantage$/, 'Roll and draw');
  await expectTrueSum(side('dice'), 4);
  await expectTrueSum(side('cards'), 4);

  await tap(widget, 'Undo', 'Raise Experiences', 'Raise Experiences', 'Raise Experiences');
  await textIn(widget.locator('.refused')).toContain('You have 2 Hope, and this costs 3.');
});

test('an example of a roll opens with its own dice', async () => {
  await open('hope-and-fear', 'everybody-lifts');
  await tap(widget, 'Roll and draw');
  await textIn(side('dice').locator('.sum')).toBe('7 + 4 + 5 + 4 = 20');
});

test('damage marks HP, down to a death move and back by a rest', async () => {
  await open('damage-and-stress');
  const tallies = textIn(widget.locator('.tallies'));
  await widget.getByRole('spinbutton', { name: 'Damage' }).fill('14');
  await tap(widget, 'Take the damage');
  await tallies.toBe('HP marked 0 → 3');
  await widget.getByRole('switch', { name: 'Use armor' }).click();
  await tap(widget, 'Resistant', 'Take the damage');
  await tallies.toMatch(/Armor Slots 3 → 2\s+HP marked 3 → 4/);
  await tap(widget, 'Neither', 'Take the damage', 'Avoid Death');
  await textIn(widget.locator('.rewind')).toContain('Unconscious');
  await tap(widget, /^Rest$/, 'Long rest');
  await tallies.toContain('HP marked 6 → 0');
});

const field = (name) => widget.getByRole('spinbutton', { name, exact: true });

async function type(name, ...keys) {
  await field(name).selectText();
  for (const key of keys) await page.keyboard.press(key);
  await field(name).blur();
}

test('a number that is passed while typing leaves no trace, and Start over keeps the sheet', async () => {
  await open('damage-and-stress');
  const tallies = textIn(widget.locator('.tallies'));
  await tap(widget, 'Your character');
  await widget.getByRole('switch', { name: 'Use armor' }).click();
  await tap(widget, 'Take the damage', 'Take the damage');
  await type('Armor Score', '1', '0');
  await type('Major', '8', '0', 'Backspace');
  expect(await field('Severe').inputValue()).toBe('14');
  await type('Damage', '8');
  await tap(widget, 'Take the damage');
  await tallies.toMatch(/Armor Slots 8 → 7/);

  await tap(widget, 'Start over', 'Take the damage');
  await tallies.toMatch(/Armor Slots 10 → 9\s+HP marked 0 → 1/);
  expect(await field('Major').inputValue()).toBe('8');

  await type('HP slots', '1', '0');
  await tap(widget, 'Undo');
  await textIn(widget.locator('.undone')).toBe('Undone: A change to your character.');
  expect(await field('HP slots').inputValue()).toBe('6');
});

test('Risk It All asks for the split once the dice are down', async () => {
  await open('damage-and-stress');
  await page.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(12)));
  await page.reload();
  await type('Damage', '1', '4');
  await tap(widget, 'Mark Stress', 'Mark Stress', 'Take the damage', 'Take the damage');
  expect(await widget.getByRole('spinbutton').count()).toBe(0);
  await tap(widget, 'Risk It All');
  await textIn(widget.locator('.outcome')).toMatch(/Clear \d/);
  expect(await widget.locator('.tallies').innerText()).toBe('');
  await tap(widget, /and 2 Stress$/);
  await textIn(widget.locator('.tallies')).toContain('Stress 2 → 0');
});

test('any die comes from the deck', async () => {
  await open('core-rules');
  await widget.getByRole('switch', { name: 'Critical damage' }).click();
  await tap(widget, 'd8', 'Raise How many', 'Draw 2d8');
  await textIn(widget.locator('.sum')).toMatch(/^[1-8] \+ [1-8] \+ 16 = /);
  await expectTrueSum(widget, 3);
  const turned = await widget.locator('.piece').count();
  await textIn(widget.locator('.piles')).toContain(`Deck ${52 - turned}`);
});

test('any other example is played through, with dice or cards', async () => {
  await open('hope-and-fear', 'one-distracts-one-dips');
  await tap(widget, 'Cards', 'Roll the Tag Team');
  const answers = widget.getByRole('group', { name: 'Which result' }).getByRole('button');
  const offered = await answers.allInnerTexts();
  await tap(widget, 'Undo');
  expect(await answers.count()).toBe(0);
  await tap(widget, 'Redo', offered[1]);
  await textIn(widget.locator('.sum')).toMatch(new RegExp(`= ${/\d+/.exec(offered[1])[0]}$`));
  await textIn(widget.locator('.reasons')).toMatch(/Odile rolls [^.]*both take that result/);
  await textIn(widget.locator('.tallies')).toContain('Tamsin’s Hope 4 → 1');
  expect(await widget.locator('.spreads').getAttribute('aria-label')).toMatch(
    /of (spades|hearts|diamonds|clubs)/,
  );
});
