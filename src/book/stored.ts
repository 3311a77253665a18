import {
  constants,
  copyFileSync,
  linkSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
import { cachePath, hashOf, writeCached } from './cache.ts';
import type { BuiltFile, Stored } from './outputs.ts';
import { packagePath } from './package-root.ts';

/* 500 painted cards make a gigabyte of files, which wait in the cache's folder and not in memory. */

const MOST_IN_MEMORY = 32 * 2 ** 20;

function readWhenWanted(path: string, stored: Stored): BuiltFile {
  return {
    path,
    stored,
    get bytes() {
      return readFileSync(stored.file);
    },
  };
}

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

function isThere({ file, length, mtimeMs }: Stored): boolean {
  const stats = statsOf(file);
  return stats?.size === length && stats.mtimeMs === mtimeMs;
}

/**
 * Makes a stored file appear at another path. The first is a link where the disk allows, which
 * saves writing a gigabyte twice. Others are copies, so that no two outputs change together.
 */
export function deliver({ file }: Stored, path: string): void {
  try {
    if (statSync(file).nlink === 1) return linkSync(file, path);
  } catch {
    // The cache is on another disk, or this one has no links.
  }
  copyFileSync(file, path, constants.COPYFILE_FICLONE);
}

export interface Store {
  /** Gives a file with the same path and bytes. */
  put(file: BuiltFile): BuiltFile;
  /** Removes what earlier builds stored under its name, and this one didn't. */
  close(): void;
}

/** Files stay in memory until together they pass the limit, and so does any that can't be written. */
export function storeFor(name: string, limit = MOST_IN_MEMORY): Store {
  const folder = `${hashOf(packagePath(), name)}.files`;
  const wanted = new Set<string>();
  const moveToDisk = (built: BuiltFile): void => {
    const { path, bytes } = built;
    const sha256 = hashOf(bytes);
    const file = cachePath(join(folder, sha256));
    const stats = (wanted.has(sha256) || writeCached(join(folder, sha256), bytes)) && statsOf(file);
    if (!stats) return;
    wanted.add(sha256);
    const moved = readWhenWanted(path, {
      file,
      length: bytes.length,
      sha256,
      mtimeMs: stats.mtimeMs,
    });
    Object.defineProperties(built, Object.getOwnPropertyDescriptors(moved));
  };
  const held: BuiltFile[] = [];
  let total = 0;
  return {
    put({ path, bytes }) {
      const built = { path, bytes };
      held.push(built);
      total += bytes.length;
      if (total > limit) held.splice(0).forEach(moveToDisk);
      return built;
    },
    close() {
      try {
        for (const old of readdirSync(cachePath(folder)).filter((it) => !wanted.has(it)))
          rmSync(cachePath(join(folder, old)));
      } catch {
        // Nothing was ever stored, or the cache can't be written.
      }
    },
  };
}

export function withPath(file: BuiltFile, path: string): BuiltFile {
  return file.stored ? readWhenWanted(path, file.stored) : { path, bytes: file.bytes };
}

function filesOf(made: unknown): BuiltFile[] {
  const files = (made as { files?: unknown } | undefined)?.files;
  return Array.isArray(files) && files.some((it?: BuiltFile) => it?.stored) ? files : [];
}

/** A copy to keep or to send to another process, whose stored files only say where they are. */
export function detached<Made>(made: Made): Made {
  const files = filesOf(made).map((it) => (it.stored ? { path: it.path, stored: it.stored } : it));
  return files.length > 0 ? { ...made, files } : made;
}

/** Undoes `detached`. */
export function attached<Made>(made: Made): Made {
  const files = filesOf(made).map((it) => withPath(it, it.path));
  return files.length > 0 ? { ...made, files } : made;
}

export function hasAllStored(made: unknown): boolean {
  return filesOf(made).every(({ stored }) => !stored || isThere(stored));
}
