import { posix } from 'node:path';
import {
  error,
  ProblemsFound,
  warning,
  type Place,
  type Problem,
} from '../../kit/input/problem.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { findFrom, pathIn } from './addresses.ts';
import type { Lifted } from './embedded.ts';
import type { BookFile, Folder } from './folder.ts';
import { readFrontmatter, type Frontmatter } from './frontmatter.ts';
import { withSpacedPaths } from './spaced-paths.ts';
import { readPage } from './text.ts';

export const PAGE_EXTENSION = /\.(mdx?|markdown)$/i;
const LICENSE = /^(licen[sc]e|copying)(\.(mdx?|markdown|txt))?$/i;
const ABOUT_THE_FOLDER =
  /(^|\/)(readme|_sidebar|_navbar|_footer)$|^(contributing|code_of_conduct|404)$/i;
const REFRESH = /<meta[^>]{0,200}http-equiv=["']?refresh/i;

/** A file that holds a page, read but not yet parsed. */
export interface Source {
  file: string;
  /** From the book's folder, without its extension. */
  stem: string;
  path: string;
  frontmatter: Frontmatter;
  body: string;
  bodyLine: number;
  pictures: Lifted['pictures'];
  /** Where an address with spaces was given the brackets that it lacked. */
  spacedPaths: Place[];
}

export interface Sources {
  sources: Source[];
  /** Files that look like pages and aren't. */
  skipped: string[];
  drafts: Source[];
  license?: Source;
}

export function isIndex(source: Source): boolean {
  return /^_?index$/i.test(posix.basename(source.stem));
}

export function folderOf(source: Source): string {
  return posix.dirname(source.path);
}

function refuse(folder: Folder, most: string): never {
  const message = `This book is over the limit of ${most}.`;
  throw new ProblemsFound([
    error({ file: folder.name }, 'limit', message, 'Split it into several books.'),
  ]);
}

function sourceOf(file: BookFile, page: Lifted, folder: Folder, problems: Problem[]): Source {
  const { path } = file;
  const { frontmatter, body, bodyLine } = readFrontmatter(page.text, file.file, problems);
  const names = (address: string): boolean =>
    pathIn(address) !== '' &&
    ['', '.md', '.mdx', '.markdown', '/index.md', '/index.mdx'].some(
      (ending) => typeof findFrom(path, pathIn(address) + ending, folder) === 'object',
    );
  const { text, linesDown } = withSpacedPaths(body, names);
  return {
    file: file.file,
    path,
    stem: path.replace(PAGE_EXTENSION, ''),
    frontmatter,
    body: text,
    bodyLine,
    pictures: page.pictures,
    spacedPaths: linesDown.map((it) => ({ file: file.file, line: bodyLine + it })),
  };
}

function isRedirect({ frontmatter, body }: Source): boolean {
  return body.length < 1000 && (frontmatter.redirects || REFRESH.test(body));
}

/** `draft` and `only` on a part's index page hold for the whole part. */
function inheritFromParts(sources: Source[]): void {
  for (const index of sources.filter((it) => isIndex(it) && folderOf(it) !== '.')) {
    const { draft, only } = index.frontmatter;
    if (!draft && !only) continue;
    for (const { frontmatter } of sources.filter((it) =>
      it.path.startsWith(`${folderOf(index)}/`),
    )) {
      frontmatter.draft ||= draft;
      frontmatter.only ??= only;
    }
  }
}

/** Reads every page. A file that `listed` names is a page, whatever it is called. */
export function readSources(folder: Folder, listed: string[], problems: Problem[]): Sources {
  const pages = folder.files.filter(({ path }) => PAGE_EXTENSION.test(path));
  if (pages.length > LIMITS.pages) refuse(folder, `${LIMITS.pages.toLocaleString('en')} pages`);
  for (const file of folder.files.filter(({ path }) => /\.mdx?\.(txt|rtf)$/i.test(path))) {
    const name = posix.basename(file.path).slice(0, -4);
    const message = `This is not read as a page, because its name ends in "${file.path.slice(-4)}".`;
    problems.push(
      warning(file, 'ignored-file', message, `Save it as plain text, named "${name}".`),
    );
  }
  const files = new Set([...pages, ...folder.files.filter(({ path }) => LICENSE.test(path))]);
  const wanted = new Set(listed.map((path) => path.replace(PAGE_EXTENSION, '').toLowerCase()));
  const lone = pages.filter(({ path }) => !LICENSE.test(path)).length === 1;
  const found: Sources = { sources: [], skipped: [], drafts: [] };
  let size = 0;

  for (const file of files) {
    const stem = file.path.replace(PAGE_EXTENSION, '');
    const forced = wanted.has(stem.toLowerCase());
    if (ABOUT_THE_FOLDER.test(stem) && !forced && !lone) {
      found.skipped.push(file.file);
      continue;
    }
    const page = readPage(file, problems);
    if (!page) continue;
    size += page.size;
    if (size > LIMITS.textBytes) refuse(folder, `${LIMITS.textBytes / MEGABYTE} MB of text`);
    const source = sourceOf(file, page, folder, problems);
    const license = LICENSE.test(file.path) && !forced && source.frontmatter.title === undefined;
    if (license) found.license ??= source;
    if (license || isRedirect(source)) found.skipped.push(file.file);
    else found.sources.push(source);
  }
  inheritFromParts(found.sources);
  const drafts = found.sources.filter((source) => source.frontmatter.draft);
  return { ...found, drafts, sources: found.sources.filter((source) => !source.frontmatter.draft) };
}
