import type { Book } from '../../book/book.ts';
import { problemsKept, type Built, type BuiltFile, type Download } from '../../book/outputs.ts';
import { hasErrors, warning, type Problem } from '../../kit/input/problem.ts';
import { copyHtml, copyText, type Copy } from './copy.tsx';
import { storeCover } from './cover.ts';
import { downloadZip } from './download-zip.ts';
import { KIT_FOLDER, kitNames } from './paths.ts';
import { previews } from './previews.ts';
import { releaseOf, type Release } from './release.ts';
import { siteZip } from './site-zip.ts';
import { storeText } from './store-text.ts';
import { updatePost } from './update-post.ts';
import { walkThrough } from './walk-through.tsx';

export interface Finished {
  /** What the other renderers built for `dist-print/`. */
  print: BuiltFile[];
  /** All of `dist/`, with its downloads. */
  site: BuiltFile[];
  downloads: Download[];
  /** With the last release, the kit drafts an update post. */
  previous?: Release;
}

function inKit(name: string, content: Uint8Array | string): BuiltFile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { path: `${KIT_FOLDER}/${name}`, bytes };
}

function copyFiles(name: string, copy?: Copy): BuiltFile[] {
  return copy ? [inKit(`${name}.txt`, copyText(copy)), inKit(`${name}.html`, copyHtml(copy))] : [];
}

function staleVersion(before: Release, after: Release): Problem[] {
  if (before.version !== after.version || JSON.stringify(before) === JSON.stringify(after))
    return [];
  const message =
    'The rules or cards have changed since the previous release, but the version has not.';
  const fix = 'Raise "version", so that a reader can tell the new cards from the old.';
  return [warning({ file: 'book.yaml' }, 'same-version', message, fix)];
}

async function kitOf(book: Book, { print, site, downloads, previous }: Finished): Promise<Built> {
  const { settings } = book;
  const names = kitNames(settings.slug);
  const zipped = siteZip(site, `${KIT_FOLDER}/${names.site}`);
  if (hasErrors(zipped.problems)) return zipped;

  const [cover, shown] = await Promise.all([storeCover(book), previews(book, print, downloads)]);
  const previewName = (at: number): string => `preview-${at + 1}.png`;
  const store = storeText(book, downloads, shown.pageCount);
  const release = previous && releaseOf(book);
  const update = release && updatePost(settings.title, previous, release);
  const page = walkThrough({
    settings,
    previews: shown.pictures.map((_, at) => previewName(at)),
    store,
    update,
    hasSite: zipped.files.length > 0,
  });
  return {
    files: [
      inKit(names.walk, page),
      inKit(names.cover, cover),
      ...shown.pictures.map((bytes, at) => inKit(previewName(at), bytes)),
      ...copyFiles(names.store, store),
      ...copyFiles(names.update, update),
      inKit(names.download, downloadZip(book, print, downloads)),
      ...zipped.files,
    ],
    problems: [...zipped.problems, ...(release ? staleVersion(previous, release) : [])],
  };
}

/** All that a publisher uploads to itch.io, made from the finished files. It uploads nothing. */
export function buildItchKit(book: Book, finished: Finished): Promise<Built> {
  return problemsKept(kitOf(book, finished));
}
