import type { Book } from '../book/book.ts';
import type { Built, Download } from '../book/outputs.ts';
import { error, type Problem } from '../kit/input/problem.ts';
import { downloadPath, pagePath } from './addresses.ts';
import { buildAssets } from './assets.ts';
import { deadLinks, type DeadLink } from './dead-links.ts';
import { missingPage } from './missing-page.tsx';
import { offlineWorker } from './offline.ts';
import { sitePages } from './outline.ts';
import { renderPages } from './pages.ts';
import { sharedPictures } from './pictures.ts';
import { openWorkshop } from './workshop.ts';

function problemOf({ from, href }: DeadLink, book: Book): Problem {
  const file = book.pages.site.find((page) => pagePath(page.id) === from)?.file ?? from;
  const message = `The built site links to "${href}", which isn't in it.`;
  return error({ file }, 'dead-link', message, 'Link to a page or a heading that the site shows.');
}

/** The whole site. It links `downloads`, which the caller copies into its `downloads/` folder. */
export async function buildSite(book: Book, downloads: Download[]): Promise<Built> {
  const workshop = await openWorkshop();
  const parts = await Promise.all([
    renderPages(sitePages(book), book, downloads, workshop),
    buildAssets(book, downloads),
    sharedPictures(book),
    missingPage(book),
  ]).finally(() => workshop.close());
  const files = parts.flat().sort((a, b) => (a.path < b.path ? -1 : 1));
  files.push(await offlineWorker(files));
  const dead = deadLinks(
    files,
    downloads.map(({ path }) => downloadPath(path)),
  );
  return { files, problems: dead.map((link) => problemOf(link, book)) };
}
