import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listCards } from '../../../src/print/cards/index.ts';
import { copyText } from '../../../src/print/itch/copy.tsx';
import { downloadZip } from '../../../src/print/itch/download-zip.ts';
import { storeText } from '../../../src/print/itch/store-text.ts';
import { harborBook } from '../cards/books.ts';
import { bookOf } from '../rulebook/books.ts';

test.each([
  ['', true],
  ['share-tabletop-simulator: false', false],
])('with "%s", whether the kit shares those sheets is %s', async (setting, shared) => {
  const book = await bookOf(harborBook(setting));
  const paths = ['cards/a.png', 'tabletop-simulator/a.png'];
  const files = unzipSync(
    downloadZip(
      book,
      paths.map((path) => ({ path, bytes: Buffer.from('a') })),
      [],
    ),
  );
  expect(paths.map((path) => path in files)).toEqual([true, shared]);
  for (const text of [
    String(Buffer.from(files['READ-ME.txt']!)),
    copyText(storeText(book, listCards(book))),
  ]) {
    expect(/tabletop/i.test(text)).toBe(shared);
  }
});
