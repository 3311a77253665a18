import type { Download } from '../../book/outputs.ts';
import { inOrder, type Problem } from '../../kit/input/problem.ts';
import { downloadPath, FRONT_PAGE, hrefOfPath, pagePath } from '../addresses.ts';
import { bundled } from '../bundle.ts';
import { textOf } from '../files.ts';
import { PREVIEW } from './addresses.ts';
import type { Draft } from './draft.ts';
import { barePage, withPanel } from './panel.tsx';

/** The book as of one save. If that can't be shown, `draft` is the last that could, and is `stale`. */
export interface Save {
  name: string;
  problems: Problem[];
  draft?: Draft;
  stale?: boolean;
}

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

/** A page with the panel on it. `more` are problems that only this page has met. */
export function pageAnswer(status: number, html: string, save: Save, more: Problem[] = []): Answer {
  const body = withPanel(html, {
    save: save.name,
    problems: inOrder([...save.problems, ...more]),
    downloads: save.draft?.downloads ?? [],
    stale: status === 200 && save.stale === true,
  });
  return { status, name: '.html', body };
}

async function printAnswer(
  download: Download,
  draft: Draft,
  save: Save,
  framed: boolean,
): Promise<Answer> {
  const { files, problems } = await draft.print(download);
  const pdf = files.find(({ path }) => path === download.path);
  if (!pdf)
    return pageAnswer(500, barePage(`${download.title} can't be built yet`), save, problems);
  if (!framed) return { status: 200, name: pdf.path, body: pdf.bytes };
  const address = `/${hrefOfPath(downloadPath(download.path))}`;
  return pageAnswer(200, barePage(download.title, address), save, problems);
}

/** Answers only with what has been built in memory, so no address can reach a file on disk. */
export async function answer(address: string, save: Save): Promise<Answer> {
  const entry = OWN_FILES.get(address);
  if (entry) return { status: 200, name: address, body: await bundled(`site/${entry}`) };
  const { draft } = save;
  if (!draft) return pageAnswer(500, barePage("The book can't be built yet"), save);

  const path = address.slice(1) || pagePath(FRONT_PAGE);
  const page = await draft.page(path);
  if (page) return pageAnswer(200, textOf(page), save);
  for (const download of draft.downloads) {
    const framed = address === PREVIEW.viewer + download.path;
    if (framed || path === downloadPath(download.path))
      return printAnswer(download, draft, save, framed);
  }
  const asset = await draft.asset(path);
  if (asset) return { status: 200, name: path, body: asset.bytes };
  return pageAnswer(404, barePage('The book has no such page'), save);
}
