import type { Book } from '../../book/book.ts';
import type { Built, Download } from '../../book/outputs.ts';
import { say } from './words/index.ts';

function pathOf({ settings }: Book, extension: 'epub' | 'txt'): string {
  return `${settings.slug}-rules.${extension}`;
}

export function listEbooks(book: Book): Download[] {
  return [
    {
      path: pathOf(book, 'epub'),
      kind: 'epub',
      title: say('epubTitle'),
      purpose: say('epubPurpose'),
    },
    {
      path: pathOf(book, 'txt'),
      kind: 'text',
      title: say('textTitle'),
      purpose: say('textPurpose'),
    },
  ];
}

// The builders are loaded only when needed, so that listing the downloads stays quick.

/** The book's printed pages as EPUB 3. Throws `ProblemsFound` if its cover can't be lettered. */
export async function epubOf(book: Book): Promise<Uint8Array> {
  return (await import('./epub/build.ts')).buildEpub(book);
}

/** The same as plain text. Its byte order mark tells a browser that it is UTF-8. */
export async function plainTextOf(book: Book): Promise<Uint8Array> {
  return Buffer.from(`\uFEFF${(await import('./text/build.ts')).buildText(book)}`);
}

export async function buildEbooks(book: Book): Promise<Built> {
  const files = [
    { path: pathOf(book, 'epub'), bytes: await epubOf(book) },
    { path: pathOf(book, 'txt'), bytes: await plainTextOf(book) },
  ];
  return { files, problems: [] };
}
