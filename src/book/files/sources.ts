import { posix } from 'node:path';
import { error, ProblemsFound, warning, type Problem } from '../../kit/input/problem.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import type { BookFile, Folder } from './folder.ts';
import { readFrontmatter, type Frontmatter } from './frontmatter.ts';
import { readText } from './text.ts';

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

function checkSize(folder: Folder, files: BookFile[]): void {
  const refuse = (amount: string, most: string): never => {
    const message = `This book has ${amount}, which is over the limit of ${most}.`;
    throw new ProblemsFound([
      error({ file: folder.name }, 'limit', message, 'Split it into several books.'),
    ]);
  };
  if (files.length > LIMITS.pages) {
    refuse(`${files.length.toLocaleString('en')} pages`, LIMITS.pages.toLocaleString('en'));
  }
  // A page that is too large by itself is named in an error of its own.
  const bytes = files.reduce((sum, { size }) => sum + (size > LIMITS.pageBytes ? 0 : size), 0);
  if (bytes > LIMITS.textBytes) {
    refuse(`${(bytes / MEGABYTE).toFixed(1)} MB of text`, `${LIMITS.textBytes / MEGABYTE} MB`);
  }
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
  checkSize(folder, pages);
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

  for (const file of files) {
    const stem = file.path.replace(PAGE_EXTENSION, '');
    const forced = wanted.has(stem.toLowerCase());
    if (ABOUT_THE_FOLDER.test(stem) && !forced && !lone) {
      found.skipped.push(file.file);
      continue;
    }
    const text = readText(file, problems);
    if (text === undefined) continue;
    const source = {
      file: file.file,
      path: file.path,
      stem,
      ...readFrontmatter(text, file.file, problems),
    };
    const license = LICENSE.test(file.path) && !forced && source.frontmatter.title === undefined;
    if (license) found.license ??= source;
    if (license || isRedirect(source)) found.skipped.push(file.file);
    else found.sources.push(source);
  }
  inheritFromParts(found.sources);
  const drafts = found.sources.filter((source) => source.frontmatter.draft);
  return { ...found, drafts, sources: found.sources.filter((source) => !source.frontmatter.draft) };
}
