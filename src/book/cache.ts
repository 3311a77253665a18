import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/* Slow results are kept between builds, under a hash of all that they depend on. */

function cacheFolder(): string {
  const chosen = process.env['DAGGERDECK_CACHE'];
  return chosen || join(tmpdir(), `daggerdeck-cache-${process.getuid?.() ?? 'user'}`);
}

export function cachePath(name: string): string {
  return join(cacheFolder(), name);
}

export function hashOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

const fileHashes = new WeakMap<Uint8Array, string>();

/** For bytes that never change, and that are hashed by several steps of a build. */
export function hashOfFile(bytes: Uint8Array): string {
  const hash = fileHashes.get(bytes) ?? hashOf(bytes);
  fileHashes.set(bytes, hash);
  return hash;
}

export function readCached(name: string): Buffer | undefined {
  try {
    return readFileSync(cachePath(name));
  } catch {
    return undefined;
  }
}

/** False if the cache can't be written, which only costs time. */
export function writeCached(name: string, bytes: string | Uint8Array): boolean {
  const path = cachePath(name);
  // Another build may be reading the same file, so it appears all at once.
  const unfinished = `${path}.${randomUUID()}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(unfinished, bytes);
    renameSync(unfinished, path);
    return true;
  } catch {
    return false;
  }
}

/** What is kept under this name, or else what `make` gives, which is then kept. */
export async function cached(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const kept = readCached(name);
  if (kept) return kept;
  const made = await make();
  writeCached(name, made);
  return made;
}
