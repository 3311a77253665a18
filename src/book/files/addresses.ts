import { posix } from 'node:path';
import type { BookFile, Folder } from './folder.ts';

export function withoutEscapes(address: string): string {
  try {
    return decodeURIComponent(address).normalize();
  } catch {
    return address;
  }
}

/** The path that an address names, without its query or anchor. */
export function pathIn(address: string): string {
  return withoutEscapes(address.replace(/[?#][^]*/, '')).replaceAll('\\', '/');
}

/**
 * The file that the page at `from` means by `path`. A path from the root may start with the old
 * site's own folders, or lie under its `static/`.
 */
export function findFrom(
  from: string,
  path: string,
  folder: Folder,
): BookFile | 'outside' | undefined {
  const steps = path.split('/').filter(Boolean).slice(0, 20);
  const { dir, name } = posix.parse(from);
  const tries = path.startsWith('/')
    ? [...steps.map((_, at) => steps.slice(at).join('/')), `static${path}`, `public${path}`]
    : [posix.join(dir, path), posix.join(dir, name, path), path];
  const found = tries.map((it) => folder.find(it));
  return (
    found.find((it) => typeof it === 'object') ?? (found[0] === 'outside' ? 'outside' : undefined)
  );
}
