import type { Book, Page } from '../book/book.ts';
import type { BuiltFile, Download } from '../book/outputs.ts';
import { DOWNLOADS_PAGE } from './addresses.ts';
import { markupTree } from './content/tree.ts';
import { downloadList } from './downloads.ts';
import { pageFrame, siteFrame } from './outline.ts';
import type { Workshop } from './workshop.ts';

/** The HTML of some of the site's pages. */
export async function renderPages(
  pages: Page[],
  book: Book,
  downloads: Download[],
  workshop: Workshop,
): Promise<BuiltFile[]> {
  const frames = { site: siteFrame(book), pages: pages.map((page) => pageFrame(page, book)) };
  const trees = pages.map((page) => {
    const tree = markupTree(page.tree.children, book);
    if (page.id === DOWNLOADS_PAGE) tree.children.push(...downloadList(book, downloads));
    return tree;
  });
  return workshop.build(frames, trees);
}
