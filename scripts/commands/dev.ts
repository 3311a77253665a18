import { once } from 'node:events';
import type { Book } from '../../src/book/book.ts';
import type { Loaded } from '../../src/book/load.ts';
import type { Built, Download } from '../../src/book/outputs.ts';
import { startPreview } from '../../src/site/preview/index.ts';
import { shownPath } from '../book-folder.ts';
import { checkedBook } from '../checked-book.ts';
import { PRINT_PARTS } from '../release/parts.ts';
import { listPart, printApart } from '../release/print-part.ts';
import { printable, report } from '../report.ts';

function listPrint(book: Book): Download[] {
  return PRINT_PARTS.flatMap((part) => listPart(part, book));
}

function buildPrint(book: Book, { path }: Download): Promise<Built> {
  const part = PRINT_PARTS.find((it) => listPart(it, book).some((file) => file.path === path));
  return printApart(part ?? 'pdf', book);
}

/** Runs until it is interrupted. */
export async function dev(folder: string, { port }: { port?: number }): Promise<void> {
  async function load(): Promise<Loaded> {
    const loaded = await checkedBook(folder);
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
