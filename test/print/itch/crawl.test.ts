import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { buildCards, listCards } from '../../../src/print/cards/index.ts';
import { siteZip } from '../../../src/print/itch/site-zip.ts';
import { buildSite } from '../../../src/site/build.ts';
import { serveFolder } from '../../browser/browser.ts';
import { elementsOf } from '../../site/built.ts';
import { bytesOf, harborBook } from '../cards/books.ts';
import { bookOf, writeFiles } from '../rulebook/books.ts';

function urlsIn(path: string, text: string) {
  if (path.endsWith('.css')) return [...text.matchAll(/url\(["']?([^"')]+)/g)].map((it) => it[1]!);
  if (!path.endsWith('.html')) return [];
  return elementsOf(text).flatMap(
    ({ attributes }) => attributes['href'] ?? attributes['src'] ?? [],
  );
}

test('the unzipped site can be crawled from a sub-path with no directory index', async () => {
  const book = await bookOf(harborBook());
  const downloads = listCards(book);
  const [site, cards] = await Promise.all([buildSite(book, downloads), buildCards(book)]);
  const pdfs = downloads.map(({ path }) => ({
    path: `downloads/${path}`,
    bytes: bytesOf(cards, path),
  }));
  const zipped = siteZip([...site.files, ...pdfs], 'site.zip');
  expect(zipped.problems).toEqual([]);

  const folder = mkdtempSync(join(tmpdir(), 'unzipped-'));
  writeFiles(folder, unzipSync(bytesOf(zipped, 'site.zip')));
  const host = await serveFolder(folder);
  onTestFinished(() => host.close().then(() => rmSync(folder, { recursive: true })));

  const reached = new Set([`${host.url}index.html`]);
  for (const url of reached) {
    const response = await fetch(url);
    expect(response.status, url).toBe(200);
    for (const found of urlsIn(url, await response.text())) {
      const { origin, pathname } = new URL(found, url);
      if (origin === new URL(host.url).origin) reached.add(origin + pathname);
    }
  }
  const paths = [...reached].map((url) => url.slice(host.url.length));
  expect(paths).toEqual(
    expect.arrayContaining(['ferry.html', 'barge.html', ...pdfs.map((it) => it.path)]),
  );
  expect(paths.some((path) => path.endsWith('.woff2'))).toBe(true);
});
