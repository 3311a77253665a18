import type { Download } from '../../book/outputs.ts';
import { inOrder, type Problem } from '../../kit/input/problem.ts';
import { downloadPath, FRONT_PAGE, hrefOfPath, pagePath } from '../addresses.ts';
import { bundled } from '../bundle.ts';
import { PREVIEW } from './addresses.ts';
import type { Draft } from './draft.ts';
import { barePage, type Panel } from './panel.tsx';
import type { Save } from './saves.ts';

/** A save, and the book's address from the host's root. */
export type Shown = Save & { address: string };

export interface Answer {
  status: number;
  /** A file name that gives the type. */
  name: string;
  body: string | Uint8Array;
}

const OWN_FILES = new Map<string, string>([
  [PREVIEW.script, 'preview/reload.ts'],
  [PREVIEW.styles, 'preview/panel.css'],
]);

/** `more` are problems that only this page has met. */
export function panelOf(shown: Shown, more: Problem[] = []): Panel {
  return {
    address: shown.address,
    save: shown.name,
    problems: inOrder([...shown.problems, ...more]),
    downloads: shown.draft?.downloads ?? [],
    stale: shown.stale === true,
  };
}

/** A page that only says why there is none. */
export function ownPage(status: number, title: string, shown: Shown, more?: Problem[]): Answer {
  const body = barePage(title, { ...panelOf(shown, more), stale: false });
  return { status, name: '.html', body };
}

async function printAnswer(
  download: Download,
  draft: Draft,
  shown: Shown,
  framed: boolean,
): Promise<Answer> {
  const { files, problems } = await draft.print(download);
  const pdf = files.find(({ path }) => path === download.path);
  if (!pdf) return ownPage(500, `${download.title} can't be built yet`, shown, problems);
  if (!framed) return { status: 200, name: pdf.path, body: pdf.bytes };
  const src = shown.address + hrefOfPath(downloadPath(download.path));
  return {
    status: 200,
    name: '.html',
    body: barePage(download.title, panelOf(shown, problems), src),
  };
}

/** What the book has at `path`: a file built in memory, or a page for Astro to render. */
export async function answer(
  path: string,
  shown: Shown,
): Promise<Answer | { page: string } | undefined> {
  const entry = OWN_FILES.get(path);
  if (entry) return { status: 200, name: path, body: await bundled(`site/${entry}`) };
  const { draft } = shown;
  const file = path || pagePath(FRONT_PAGE);
  if (!draft) {
    const isPage = file.endsWith('.html') || path.startsWith(PREVIEW.viewer);
    return isPage ? ownPage(500, "The book can't be built yet", shown) : undefined;
  }

  const page = draft.pages.entries.find(({ id }) => pagePath(id) === file)?.id;
  // Drawn before Astro asks, so that a fault shows in the panel.
  if (page && draft.pages.page(page)) return { page };
  for (const download of draft.downloads) {
    const framed = [download.kind, download.path].some((it) => path === PREVIEW.viewer + it);
    if (framed || path === downloadPath(download.path))
      return printAnswer(download, draft, shown, framed);
  }
  const asset = await draft.asset(path);
  return asset && { status: 200, name: path, body: asset.bytes };
}
