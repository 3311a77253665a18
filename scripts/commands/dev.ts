import { once } from 'node:events';
import type { Book } from '../../src/book/book.ts';
import { loadBook, type Loaded } from '../../src/book/load.ts';
import type { Built, Download } from '../../src/book/outputs.ts';
import { buildCards, listCards } from '../../src/print/cards/index.ts';
import {
  buildEditions,
  buildRulebook,
  listEditions,
  listRulebook,
} from '../../src/print/rulebook/index.ts';
import { startPreview } from '../../src/site/preview/index.ts';
import { shownPath } from '../book-folder.ts';
import { printable, report } from '../report.ts';

function listPrint(book: Book): Download[] {
  return [...listRulebook(book), ...listEditions(book), ...listCards(book)];
}

function buildPrint(book: Book, { kind }: Download): Promise<Built> {
  if (kind === 'rulebook') return buildRulebook(book);
  return kind === 'edition' || kind === 'booklet' ? buildEditions(book) : buildCards(book);
}

/** Runs until it is interrupted. */
export async function dev(folder: string, { port }: { port?: number }): Promise<void> {
  async function load(): Promise<Loaded> {
    const loaded = await loadBook(folder, { simulates: false });
    console.log(`Read the book, with ${report(loaded.problems)}.`);
    return loaded;
  }

  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const preview = await startPreview({ folder, port, load, listPrint, buildPrint });
  console.log(`Previewing ${printable(shownPath(folder))} at ${preview.url}`);
  console.log('Save a page to see it change. Press Ctrl+C to stop.');
  await stopped;
  await preview.close();
}
