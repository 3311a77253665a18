import type { Nodes } from 'mdast';
import type { Book } from '../../book/book.ts';
import type { Place } from '../../kit/input/problem.ts';
import type { Size } from '../papers.ts';
import type { Typeset } from '../typst.ts';

/** What one page of a PDF shows. */
export interface PrintedPage {
  /** From 1, which is the cover. */
  number: number;
  /** Ids of the book's pages that have text on it, in order. Front matter and the index have none. */
  pages: string[];
  /** The id of the page whose title stands on it first, if any does. */
  opens?: string;
}

export function pageMapOf(edition: Typeset): PrintedPage[] {
  const titles = edition.query<{ id: string; page: number; atTop: boolean }[]>('titles').flat();
  let current = '';
  return Array.from({ length: edition.pageCount }, (_, at) => {
    const here = titles.filter((title) => title.page === at + 1);
    const opening = here.map((title) => title.id);
    const pages = [here[0]?.atTop ? '' : current, ...opening].filter(Boolean);
    current = opening.at(-1) ?? current;
    return { number: at + 1, pages, opens: opening.find(Boolean) };
  });
}

function lineOfImage(node: Nodes, isIt: (key: string) => boolean): { line?: number } | undefined {
  if (node.type === 'image' && isIt(node.url)) return { line: node.position?.start.line };
  for (const child of 'children' in node ? node.children : []) {
    const found = lineOfImage(child, isIt);
    if (found) return found;
  }
  return undefined;
}

/** The file that a fault on a printed page came from. An image is known by its size in pixels. */
export function sourceOf(
  book: Book,
  printed: PrintedPage | undefined,
  pixels?: Size,
): Place | undefined {
  const pages = book.pages.print.filter((page) => printed?.pages.includes(page.id));
  const isIt = (key: string): boolean =>
    book.images[key]?.width === pixels?.width && book.images[key]?.height === pixels?.height;
  for (const { file, tree } of pixels ? pages : []) {
    const found = lineOfImage(tree, isIt);
    if (found) return { file, ...found };
  }
  return pages[0] && { file: pages[0].file };
}
