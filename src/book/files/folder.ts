import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import {
  error,
  ProblemsFound,
  warning,
  type Place,
  type Problem,
} from '../../kit/input/problem.ts';
import { once } from '../../kit/odds/counting.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';

/** What other programs keep in a folder of pages, and what a build writes there. */
const NOT_THE_BOOK = /^(\.|(node_modules|dist|dist-print|_site|_includes|_layouts|__MACOSX)$)/;

export const NATURAL_ORDER = new Intl.Collator('en', { numeric: true }).compare;

export interface BookFile {
  /** From the book's folder, with forward slashes. */
  path: string;
  /** As problems name it. */
  file: string;
  /** With links followed, and known to be inside the folder. */
  real: string;
  size: number;
}

/** The only door to a book's files. Nothing outside the folder comes through it. */
export interface Folder {
  name: string;
  real: string;
  files: BookFile[];
  /** The paths that were passed over, such as `.obsidian`, nearest the top first. */
  hidden: string[];
  /** Forgives capitals and backslashes, as the author's Windows or macOS did. */
  find(path: string): BookFile | 'outside' | undefined;
}

function fileAt(
  name: string,
  root: string,
  path: string,
): BookFile | 'outside' | 'folder' | undefined {
  try {
    const real = realpathSync(join(root, path));
    const way = relative(root, real);
    if (way.split(sep)[0] === '..' || isAbsolute(way)) return 'outside';
    const stats = statSync(real);
    if (stats.isDirectory()) return 'folder';
    const file = { path: path.normalize(), file: join(name, path), real, size: stats.size };
    return stats.isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

function unreadable(file: string): Problem {
  const fix = 'Check that you may read it, and that no other program has it locked.';
  return error({ file }, 'unreadable', 'This could not be read.', fix);
}

function listFiles(
  name: string,
  root: string,
  problems: Problem[],
): Pick<Folder, 'files' | 'hidden'> {
  const files: BookFile[] = [];
  const hidden: string[] = [];
  const seen = new Set<string>();
  const folders = [''];
  let count = 0;
  // The list grows as it is read, so a real folder is met before any deeper link to it.
  for (const folder of folders) {
    if (folder.split('/').length > LIMITS.depth) {
      const message = `Folders here are nested more than ${LIMITS.depth} deep.`;
      throw new ProblemsFound([
        error({ file: join(name, folder) }, 'limit', message, 'Flatten them.'),
      ]);
    }
    let entries: string[] = [];
    try {
      const real = realpathSync(join(root, folder));
      const all = seen.has(real) ? [] : readdirSync(real);
      entries = all.filter((it) => !NOT_THE_BOOK.test(it));
      for (const it of all) if (NOT_THE_BOOK.test(it)) hidden.push(posix.join(folder, it));
      seen.add(real);
    } catch {
      problems.push(unreadable(join(name, folder)));
    }
    count += entries.length;
    if (count > LIMITS.files) {
      const message = `This folder holds more than ${LIMITS.files.toLocaleString('en')} files.`;
      const fix = 'Name the folder that holds only your book.';
      throw new ProblemsFound([error({ file: name }, 'limit', message, fix)]);
    }
    for (const entry of entries.sort().sort(NATURAL_ORDER)) {
      const path = posix.join(folder, entry);
      const found = fileAt(name, root, path);
      if (found === 'folder') folders.push(path);
      else if (found === 'outside') {
        const message =
          "This is a link to something outside the book's folder, so it was not read.";
        const fix = 'Copy the file into the folder in place of the link.';
        problems.push(warning({ file: join(name, path) }, 'outside-folder', message, fix));
      } else if (found) files.push(found);
    }
  }
  return { files, hidden };
}

function rootOf(name: string): string {
  const fix = 'Name a folder of .md or .mdx pages. "daggerdeck new my-book" starts one.';
  let message = 'This is a file, and a book is a folder.';
  try {
    if (statSync(name).isDirectory()) return realpathSync(name);
  } catch {
    message = 'There is no such folder.';
  }
  throw new ProblemsFound([error({ file: name }, 'no-book', message, fix)]);
}

export function openFolder(name: string, problems: Problem[]): Folder {
  const real = rootOf(name);
  const { files, hidden } = listFiles(name, real, problems);
  const loosely = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const looked = new Map<string, ReturnType<typeof fileAt>>();
  const find: Folder['find'] = (typed) => {
    const path = posix.normalize(typed.replaceAll('\\', '/'));
    if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(path)) return 'outside';
    const exact = once(looked, path, () => fileAt(name, real, path));
    const found = exact ?? loosely.get(path.normalize().toLowerCase());
    return found === 'folder' ? undefined : found;
  };
  return { name, real, files, hidden, find };
}

export function tooLarge(file: BookFile, most: number, fix: string, place: Place = file): Problem {
  const size = (file.size / MEGABYTE).toFixed(1);
  const message = `"${file.path}" is ${size} MB, which is over the limit of ${most / MEGABYTE} MB.`;
  return error(place, 'limit', message, fix);
}

export function readBytes(file: BookFile, problems: Problem[]): Uint8Array | undefined {
  try {
    return readFileSync(file.real);
  } catch {
    problems.push(unreadable(file.file));
    return undefined;
  }
}
