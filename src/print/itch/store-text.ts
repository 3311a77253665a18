import type { Book } from '../../book/book.ts';
import type { Download } from '../../book/outputs.ts';
import { counted } from '../../kit/engine/words.ts';
import { section, type Copy } from './copy.tsx';

/** Each page that defines a game, or a twist, in a line. */
function linesOn({ pages }: Book, kind: 'game' | 'twist'): string[] {
  return pages.print
    .filter((page) => page[kind])
    .map(({ title, summary }) => (summary ? `${title} — ${summary}` : title));
}

function contentsOf(book: Book, downloads: Download[], pageCount?: number): string[] {
  const has = (kind: Download['kind']): boolean => downloads.some((it) => it.kind === kind);
  const sheets = downloads.filter((it) => it.kind === 'sheet' && it.paper === 'letter').length;
  const cards = counted(book.aidCards.length, 'reference card');
  const lines = [
    pageCount &&
      `The rulebook: a PDF of ${counted(pageCount, 'page')}, with links and bookmarks, tagged for screen readers.`,
    has('edition') && 'Ink-saving editions for Letter and A4 paper.',
    has('booklet') && 'Booklets to fold and staple.',
    sheets > 0 && `${counted(sheets, 'table sheet')}: a game on one page, in black and white.`,
    has('cards') && `${cards} at poker size, to print on one side, on both, or to fold over.`,
    has('cards') &&
      (book.settings.sharesTabletopSimulator
        ? 'Card images for print services and for Tabletop Simulator.'
        : 'Card images for print services.'),
  ];
  return lines.filter((line) => typeof line === 'string');
}

/**
 * The store page. Whatever it says of the game itself is in the book's own words, so that a
 * license's rules for naming another game are the book's to keep.
 */
export function storeText(book: Book, downloads: Download[], pageCount?: number): Copy {
  const { title, subtitle, description, author, site, notices } = book.settings;
  const opening = (description ?? subtitle ?? title).split(/\n\s*\n/);
  const games = linesOn(book, 'game');
  const chapters = book.pages.print.filter((page) => page.depth === 0 && page.id !== 'index');
  const paragraphs = (texts: (string | undefined)[]): Copy =>
    texts.flatMap((text) => (text ? [{ paragraph: text.trim() }] : []));
  return [
    ...paragraphs([...opening, author && `By ${author}.`]),
    ...(games.length > 0
      ? section('Ways to play', games)
      : section(
          'Inside',
          chapters.slice(0, 12).map((page) => page.title),
        )),
    ...section('Twists', linesOn(book, 'twist')),
    ...section('What you get', contentsOf(book, downloads, pageCount)),
    ...paragraphs([site && `Read it online at ${site}`]),
    ...(notices.length > 0 ? [{ heading: 'Notices' }, ...paragraphs(notices)] : []),
  ];
}
