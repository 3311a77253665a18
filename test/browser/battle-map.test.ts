import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { oneWidgetEach, tap, textIn } from './at-table.ts';

let page: Page;
let widget: Locator;
const open = oneWidgetEach((...opened) => ([page, widget] = opened));

/** Each square's name, card, favor and token. */
async function squares() {
  await widget.locator('.square').first().waitFor();
  return widget
    .locator('.square')
    .evaluateAll((all) =>
      all.map((it) => `${it.querySelector('[role=img]').ariaLabel} ${it.textContent}`),
    );
}

async function deal(columns, rows) {
  await widget.getByRole('spinbutton', { name: 'Columns' }).fill(`${columns}`);
  await widget.getByRole('spinbutton', { name: 'Rows' }).fill(`${rows}`);
  await tap(widget, 'Deal a new map');
}

async function add(name, button) {
  await widget.getByLabel('Name of a new token').fill(name);
  await tap(widget, button);
}

test('tokens come and go, and the map survives a reload and Back', async () => {
  await open('the-battle-map');
  const first = await squares();
  await page.reload();
  expect(await squares()).toEqual(first);

  await deal(4, 3);
  await tap(widget, /^Tokens$/, 'Remove Thief');
  await add(' goblin ', 'Add a foe');
  await add('<b>Wren', 'Add a player');
  await tap(widget, /^goblin 2$/, /^B2 /);
  const played = await squares();
  expect(played[5]).toMatch(/goblin 2$/);
  expect(played.join()).toContain('<b>Wren');
  expect(played.join()).not.toContain('Thief');

  await page.reload();
  expect(await squares()).toEqual(played);
  await page.goto(new URL('momentum-deck.html', page.url()).href);
  await page.goBack();
  expect(await squares()).toEqual(played);
  await tap(widget, 'Deal a new map', 'Undo');
  expect(await squares()).toEqual(played);
});

test('an Ace gives way to another card, for as long as the deck has one', async () => {
  await open('the-battle-map');
  await page.evaluate(() => void (crypto.getRandomValues = (numbers) => numbers.fill(1)));
  await deal(7, 7);
  const replace = widget.getByRole('button', { name: /^Replace/ });
  const isAce = (square) => square.startsWith('Ace');
  const before = await squares();
  await replace.first().click();
  const after = await squares();
  expect(after.filter(isAce)).toHaveLength(before.filter(isAce).length - 1);
  expect(after.filter((it, at) => it !== before[at])).toHaveLength(1);
  expect(new Set(after.map((it) => /^\w+ of \w+/.exec(it)[0])).size).toBe(after.length);

  await deal(13, 4);
  await textIn(widget).toContain('No card is left in the deck');
  expect(await replace.count()).toBe(0);
});

test('no word is broken or spills at 13 columns, on a phone or a laptop', async () => {
  await open('the-battle-map');
  await tap(widget, /^Tokens$/);
  await add('Bartholomew', 'Add a player');
  await deal(13, 4);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 640 });
    const broken = await widget.locator('.favor, .token').evaluateAll((all) =>
      all.flatMap((element) => {
        const room = element.closest('.square').getBoundingClientRect().width;
        return [...element.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(element.firstChild, index);
          range.setEnd(element.firstChild, index + word.length);
          const [line, ...more] = range.getClientRects();
          return more.length > 0 || line.width > room ? word : [];
        });
      }),
    );
    expect(broken).toEqual([]);
  }
  await textIn(widget).toContain('Scroll sideways to see all 13 columns.');
});

test('a damaged save is dealt over, and blocked storage is announced', async () => {
  await open('the-battle-map');
  await squares();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      localStorage.setItem(key, '{"map":{"columns":1,"cards":["ZZ"],"tokens":[]},"cast":[]}');
  });
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.reload();
  expect(await squares()).toHaveLength(20);
  await textIn(widget.getByRole('alert')).toContain('can’t be saved');
});
