import type { Book } from '../../book/book.ts';
import type { Built, Download } from '../../book/outputs.ts';
import { PAPER_IDS } from '../papers.ts';
import type { BuiltRulebook } from './build.ts';
import { bookletName, screenName, sheetName } from './names.ts';

export type { BuiltRulebook };
export type { PrintedPage } from './page-map.ts';

export function listRulebook(book: Book): Download[] {
  const purpose = 'For reading on a phone, tablet or computer: in color, with links and bookmarks.';
  return [{ path: screenName(book), kind: 'rulebook', title: 'Rulebook', purpose }];
}

export function listEditions(book: Book): Download[] {
  const sheets = PAPER_IDS.map((paper): Download => ({
    path: sheetName(book, paper),
    kind: 'edition',
    title: 'Rulebook, ink-saving',
    purpose: 'For printing at home: black on white, in two columns, on the fewest sheets.',
    paper,
  }));
  const booklets = PAPER_IDS.map((paper): Download => ({
    path: bookletName(book, paper),
    kind: 'booklet',
    title: 'Rulebook, as a booklet',
    purpose:
      'For a small book at the table: print on both sides, flip on the short edge, fold and staple.',
    paper,
  }));
  return [...sheets, ...booklets];
}

// The builders are loaded only when needed, so that listing the downloads stays quick.

/** The screen edition, and which of the book's pages each of its pages shows. */
export async function buildRulebook(book: Book): Promise<BuiltRulebook> {
  return (await import('./build.ts')).buildScreenEdition(book);
}

/** The ink-saving editions and the booklets. */
export async function buildEditions(book: Book): Promise<Built> {
  return (await import('./build.ts')).buildPaperEditions(book);
}
