import { readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { currentLanguage } from '../kit/messages/language.ts';
import { hashOf, hashOfFile, readCached, writeCached } from './cache.ts';
import type { BuiltFile } from './outputs.ts';
import { packagePath } from './package-root.ts';
import { attached, detached, hasAllStored } from './stored.ts';

/**
 * Gives what `make` gives, or what it gave when this name last had the same inputs. So `make` may
 * read nothing but its inputs, the current language and Daggerdeck's own files. It and its inputs
 * are plain data.
 */
export type Keep = <Inputs, Made>(
  name: string,
  inputs: Inputs,
  make: (inputs: Inputs) => Made | Promise<Made>,
) => Promise<Made>;

export const afresh: Keep = async (_, inputs, make) => make(inputs);

function stampOf(path: string): string {
  const { size, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return `${size} ${ctimeMs}`;
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = folder + sep + entry.name;
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

const CODE = /\.(tsx?|json)$/;

let program: string | undefined;

/** Changes with our code, our templates, any package that we use, and Node. */
function programStamp(): string {
  const require = createRequire(packagePath('package.json'));
  const { dependencies } = require('./package.json') as { dependencies: object };
  const homes = (require.resolve.paths('astro') ?? []).filter((it) =>
    statSync(it, { throwIfNoEntry: false }),
  );
  const packages = homes.flatMap((home) =>
    Object.keys(dependencies).map((name) => join(home, name, 'package.json')),
  );
  // Once compiled, this file stands for all the code, since it is written again with any of it.
  const self = fileURLToPath(import.meta.url);
  const own = filesUnder(packagePath('src')).filter((it) => CODE.test(self) || !CODE.test(it));
  const files = [self, ...own, ...packages];
  return hashOf(process.version, files.map(stampOf).join());
}

/** JSON would spell out a picture byte by byte, and say nothing of a map or a set. */
function standIn(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const own = this[key];
  if (own instanceof Uint8Array) return hashOfFile(own);
  if (own instanceof Map || own instanceof Set) return [...own];
  if (typeof own === 'object' && own && 'bytes' in own) {
    // A Buffer spells itself out before it gets here, and a stored file would be read.
    const { path, stored } = own as BuiltFile;
    if (stored) return [path, stored.sha256];
    if (own.bytes instanceof Uint8Array) return { ...own, bytes: hashOfFile(own.bytes) };
  }
  return typeof own === 'bigint' || own === Infinity || own === -Infinity ? [String(own)] : value;
}

/** Stands for large inputs that several results share. */
export function fingerprintOf(inputs: unknown): string {
  return hashOf(JSON.stringify([inputs], standIn));
}

interface Slot<Made> {
  kept?: { made: Made };
  fill(made: Made): void;
}

const KEY_BYTES = 64;
const SUM_BYTES = 4;

function opened<Made>(kept: Buffer | undefined, key: string): { made: Made } | undefined {
  if (!kept || kept.toString('latin1', 0, KEY_BYTES) !== key) return undefined;
  const body = kept.subarray(KEY_BYTES + SUM_BYTES);
  const isWhole = body.length > 0 && kept.readUInt32BE(KEY_BYTES) === crc32(body);
  if (!isWhole) return undefined;
  const made = deserialize(body) as Made;
  return hasAllStored(made) ? { made: attached(made) } : undefined;
}

function sealed(made: unknown, key: string): Buffer {
  const body = serialize(detached(made));
  const sum = Buffer.alloc(SUM_BYTES);
  sum.writeUInt32BE(crc32(body));
  return Buffer.concat([Buffer.from(key, 'latin1'), sum, body]);
}

/** One file for each name in a book, so the cache doesn't grow as the book is edited. */
function slotFor<Made>(book: string, name: string, inputs: unknown, kind = 'kept'): Slot<Made> {
  const file = `${hashOf(JSON.stringify([packagePath(), book, name]))}.${kind}`;
  const key = hashOf((program ??= programStamp()), fingerprintOf([inputs, currentLanguage()]));
  return {
    kept: opened<Made>(readCached(file), key),
    fill: (made) => writeCached(file, sealed(made, key)),
  };
}

export function keeperFor(book: string): Keep {
  return async <Inputs, Made>(
    name: string,
    inputs: Inputs,
    make: (inputs: Inputs) => Made | Promise<Made>,
  ): Promise<Made> => {
    const { kept, fill } = slotFor<Made>(book, name, inputs);
    if (kept) return kept.made;
    const made = await make(inputs);
    fill(made);
    return made;
  };
}

/** Like a `Keep`, for a list of small results: only those whose inputs are new are made. */
export function keepEach<Inputs, Made>(
  book: string,
  name: string,
  list: readonly Inputs[],
  make: (inputs: Inputs) => Made,
): Made[] {
  const { kept, fill } = slotFor<Map<string, Made>>(book, name, undefined);
  const entries = list.map((inputs) => {
    const key = fingerprintOf(inputs);
    return [key, kept?.made.get(key) ?? make(inputs)] as const;
  });
  if (entries.some(([key]) => !kept?.made.has(key))) fill(new Map(entries));
  return entries.map(([, made]) => made);
}

/** Like a `Keep`, for what is read from a file, until that changes. */
export function keepOfFile<Made>(path: string, name: string, make: (path: string) => Made): Made {
  const { kept, fill } = slotFor<Made>(path, name, stampOf(path), name);
  if (kept) return kept.made;
  const made = make(path);
  fill(made);
  return made;
}
