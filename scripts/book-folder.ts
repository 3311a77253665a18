import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { builtInBook } from '../src/book/package-root.ts';
import { WrongUsage } from './usage.ts';

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A path as the user would type it from here. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  if (near === '') return '.';
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** The book that is named, else the one here, else the built-in one. */
export function bookFolder(named: string | undefined): string {
  if (named === undefined) {
    if (existsSync('book.yaml') && !existsSync(join('content', 'book.yaml'))) return '.';
    return isFolder('content') ? 'content' : builtInBook();
  }
  if (isFolder(named)) return named;
  throw new WrongUsage(
    existsSync(named)
      ? `"${named}" is a file, and a book is a folder of pages. Name the folder that holds it.`
      : `There is no folder "${named}". Name a folder of pages, or start one with "daggerdeck new".`,
  );
}
