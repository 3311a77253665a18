import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Book } from '../../src/book/book.ts';
import { loadBook } from '../../src/book/load.ts';
import { epubOf } from '../../src/print/ebook/index.ts';
import { writeBook } from '../book/books.ts';
import { everyNodeBook } from '../print/ebook/books.ts';
import { bookOf } from '../print/rulebook/books.ts';

/** Debian's command is a bare jar, which not every system can run by its name. */
const JAR = process.env['EPUBCHECK'] ?? '/usr/share/java/epubcheck.jar';

async function expectNoFinding(book: Book) {
  const file = join(writeBook({}), 'book.epub');
  writeFileSync(file, await epubOf(book));
  const java = ['-XX:TieredStopAtLevel=1', '-Duser.language=en', '-jar', JAR];
  const { stdout, stderr, status, error } = spawnSync('java', [...java, file], {
    encoding: 'utf8',
  });
  expect({ error, stderr, status }).toEqual({ error: undefined, stderr: '', status: 0 });
  expect(stdout).toContain('0 fatals / 0 errors / 0 warnings / 0 info');
}

test('epubcheck finds nothing in our book', async () => {
  const { book } = await loadBook(fileURLToPath(new URL('../../content', import.meta.url)));
  await expectNoFinding(book!);
});

test('nor in an awkward one with every node', async () => {
  await expectNoFinding(await bookOf(await everyNodeBook()));
});

test('nor in one bare page that reads from the right', async () => {
  await expectNoFinding(await bookOf({ 'book.yaml': 'language: he', 'index.md': '# Alone' }));
});
