import { expect, test } from 'vitest';
import { played } from '../../../../src/systems/daggerdeck/play/evening.ts';
import { Keeper } from '../../../../src/systems/daggerdeck/play/keeper.ts';
import { Shelf } from '../../../../src/systems/daggerdeck/play/shelf.ts';
import { eveningOf, PARTY } from './evenings.ts';

class Memory {
  items = new Map();
  full = false;
  get length() {
    return this.items.size;
  }
  key = (at) => [...this.items.keys()][at] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => void this.items.delete(key);
  setItem = (key, text) => {
    if (this.full) throw new Error('QuotaExceededError');
    this.items.set(key, text);
  };
}

function tabOn(browser, { slug = 'book', tab = new Memory() } = {}) {
  return new Keeper(
    new Shelf(
      slug,
      () => browser,
      () => tab,
    ),
  );
}

function seated() {
  const browser = new Memory();
  const keeper = tabOn(browser);
  keeper.start(eveningOf(PARTY));
  return { browser, keeper, id: keeper.shelf.ids()[0] };
}

const gain = (keeper, fear) => keeper.change(played(keeper.evening, { do: 'adjust', fear }));

test('a new tab opens the last table, but only in the same book', () => {
  const { browser, keeper } = seated();
  gain(keeper, 1);
  expect(tabOn(browser).evening).toEqual(keeper.evening);
  expect(tabOn(browser, { slug: 'other' }).shelf.ids()).toEqual([]);
});

test('a stale tab takes up the newer table, and does not write over it', () => {
  const { browser, keeper } = seated();
  const stale = tabOn(browser);
  gain(keeper, 1);
  gain(stale, 5);
  expect(stale).toMatchObject({ overtaken: true, evening: { table: { fear: 4 } } });
  gain(stale, 5);
  expect(tabOn(browser).evening.table.fear).toBe(9);
});

test('each tab keeps its own table over a reload', () => {
  const [browser, tab] = [new Memory(), new Memory()];
  tabOn(browser, { tab }).start(eveningOf(PARTY));
  tabOn(browser).start(eveningOf({ ...PARTY, fear: 9 }));
  expect(tabOn(browser, { tab }).evening.table.fear).toBe(3);
  expect(tabOn(browser).shelf.ids()).toHaveLength(2);
});

test("a save that can't be read is never written over, even by the tab that has it open", () => {
  const { browser, keeper, id } = seated();
  const newer = '{"format":"daggerdeck-table","version":2}';
  keeper.shelf.write(id, newer);
  expect(tabOn(browser).evening).toBeUndefined();
  gain(keeper, 1);
  expect(keeper.shelf.read(id)).toBe(newer);
  expect(tabOn(browser).evening.table.fear).toBe(4);
});

test('play goes on while storage is full, and is saved once there is room', () => {
  const { browser, keeper } = seated();
  browser.full = true;
  gain(keeper, 1);
  expect(keeper).toMatchObject({ saved: false, evening: { table: { fear: 4 } } });
  browser.full = false;
  gain(keeper, 1);
  expect(keeper.saved).toBe(true);
  expect(tabOn(browser).evening.log).toHaveLength(2);
});

test('a table that another tab deletes is saved again', () => {
  const { browser, keeper, id } = seated();
  tabOn(browser).shelf.remove(id);
  keeper.follow();
  expect(tabOn(browser).evening).toEqual(keeper.evening);
});
