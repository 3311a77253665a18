import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, oneWidgetEach, textIn } from './at-table.ts';

let widget: Locator;
const open = oneWidgetEach((_, opened) => (widget = opened));

async function press(...names: (string | RegExp)[]) {
  for (const name of names) await widget.getByRole('button', { name, exact: true }).first().click();
}

const group = (name) => widget.getByRole('group', { name, exact: true });
const deeds = () => group('Action').getByRole('button').allInnerTexts();
const chosen = () => group('Scene').getByRole('button', { pressed: true }).allInnerTexts();
const says = (selector) => textIn(widget.locator(selector));

test('minor actions wait for a major one, in every round', async () => {
  await open('after-the-clapper', 'on-the-jetty');
  await press('2 of hearts', 'Play', '10 of spades', 'Play', '7 of diamonds', 'Play');
  expect(await deeds()).toEqual(['Attack', 'Hinder', 'Move']);
  await press(/^Brannock initiative/, 'Queen of hearts');
  await says('.refused').toContain('comes after someone’s major action');

  await press(/^Tamsin initiative/, '7 of clubs', 'Play');
  expect(await deeds()).toEqual(['Move', 'Defend', 'Minor']);
  await press(/^Brannock initiative/, 'Queen of hearts', 'Play');
  await says('.tallies').toBe('Brannock’s initiative 10 → 12');
  await press('Time Passes');
  expect(await deeds()).toEqual(['Attack', 'Hinder', 'Move', 'Initiative']);
});

test('after a fight nothing is chosen, and either scene can be started', async () => {
  await open('fights');
  await press('Out of the fight', 'Goblin 1', 'Goblin 2', 'Orc', 'End the fight');
  expect(await chosen()).toEqual([]);
  await says('.cue').toContain('Start a chase or another fight');
  await press('A chase');
  expect(await chosen()).toEqual(['A chase']);
  await says('.track').toMatch(/Successes\s+0/);
  await press('Undo', 'A fight');
  expect(await widget.locator('.creature').count()).toBe(5);
});

test('Undo takes back picked cards or a turned one before any finished move, and says so', async () => {
  await open('after-the-clapper', 'through-the-fish-market');
  await press('Queen of clubs', 'Play', '6 of diamonds', 'Undo');
  await says('.undone').toBe('Undone: Picking the 6 of diamonds.');
  await says('.outcome').toContain('Success with a boon');
  expect(await widget.locator('.pick[aria-pressed=true]').count()).toBe(0);

  await press('Redo', 'Push');
  await says('.action:has-text("Subtract")').toContain('6 − 5 = 1: Failure with a mishap');
  await press('Undo');
  await says('.undone').toBe('Undone: The push that turned up the 5 of spades.');
  await says('.outcome').toContain('Success with a boon');
  await press('Undo');
  await says('.undone').toBe('Undone: Tamsin’s check, with the Queen of clubs.');
  await press('Redo', 'Redo', 'Add');
  await says('.sum').toBe('6 + 5 = 11');
});

test('Undo brings back the fight and the cast that starting over replaced', async () => {
  await open('fights');
  await press('Cast', 'Raise Characters', 'Start over with these', 'Undo');
  await says('.undone').toBe('Undone: Starting over.');
  expect(await widget.getByRole('spinbutton', { name: 'Characters' }).inputValue()).toBe('2');
  await button(widget, 'New deal').click();
  expect(await widget.locator('.creature').count()).toBe(5);
});
