import { toString } from 'mdast-util-to-string';
import { beforeAll, expect, test } from 'vitest';
import type { Book } from '../../../src/book/book.ts';
import { loadBook } from '../../../src/book/load.ts';
import { packagePath } from '../../../src/book/package-root.ts';
import { checkCards, listCards } from '../../../src/print/cards/index.ts';
import { copyText } from '../../../src/print/itch/copy.tsx';
import { releaseOf, releaseSchema } from '../../../src/print/itch/release.ts';
import { storeText } from '../../../src/print/itch/store-text.ts';

let book: Book;

beforeAll(async () => {
  book = (await loadBook(packagePath('content'), { simulates: false })).book!;
});

test('every card of our own book fits, and every game has a set and a table sheet', async () => {
  expect(await checkCards(book)).toEqual([]);
  for (const kind of ['card-set', 'sheet']) {
    const games = listCards(book).filter((it) => it.kind === kind && it.paper === 'a4');
    expect(games.map((it) => it.game)).toEqual(Object.keys(book.rules.games));
  }
});

test('outside the notices, our store text says "Compatible" beside "Daggerheart"', () => {
  const [pitch, notices] = copyText(storeText(book, listCards(book))).split('NOTICES');
  expect(pitch).toContain('Daggerheart™ Compatible');
  expect(pitch).not.toMatch(/Daggerheart(?!™? Compatible)/);
  expect(notices).toContain('Darrington Press Community Gaming');
});

test('our store text and credits say who made the book, and claim no more than it has', () => {
  const store = copyText(storeText(book, listCards(book)));
  const credits = toString(book.pages.print.find((page) => page.id === 'credits')!.tree);
  for (const text of [store, credits]) {
    expect(text).toMatch(/text and art.* were made by AI models.*no table has playtested/i);
  }
  expect(store).toMatch(/Hand of Four — .*hit points/);
  expect(store).not.toMatch(/whole game|Tabletop Simulator/);
});

test('our release record reads back, with headline odds for every game and named roll', () => {
  const release = releaseOf(book);
  expect(releaseSchema.parse(JSON.parse(JSON.stringify(release)))).toEqual(release);
  expect([...new Set(release.odds.map(({ id }) => id.split('/')[0]))]).toEqual([
    ...Object.keys(book.rules.games),
    'rolls',
  ]);
});
