import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { hashOf, hashOfFile } from '../../src/book/cache.ts';
import type { BuiltFile } from '../../src/book/outputs.ts';
import { deliver } from '../../src/book/stored.ts';
import { error, ProblemsFound, type Problem } from '../../src/kit/input/problem.ts';
import { MANIFEST, parseManifest, type Manifest } from './manifest.ts';

/** What one build has for one output folder. Parts that it didn't build stay as they are. */
export interface Delivery {
  folder: string;
  parts: Map<string, BuiltFile[]>;
  release?: unknown;
}

interface Change {
  folder: string;
  /** The manifest is first, so that even a build that is killed knows its own files next time. */
  writes: BuiltFile[];
  stale: string[];
}

const STAGING = '.daggerdeck-staging-';
const MOVE_IT = 'Move it away, or build somewhere else with --out. Nothing was changed.';

function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function hashAt(path: string): string | undefined {
  return entryAt(path)?.isFile() ? hashOf(readFileSync(path)) : undefined;
}

function lengthOf(file: BuiltFile): number {
  return file.stored?.length ?? file.bytes.length;
}

function sumOf(file: BuiltFile): string {
  return file.stored?.sha256 ?? hashOfFile(file.bytes);
}

/** A file that is left alone keeps its date, so an upload that syncs passes over it too. */
function isInPlace(folder: string, file: BuiltFile): boolean {
  const entry = entryAt(join(folder, file.path));
  const mayBe = entry?.isFile() === true && entry.size === lengthOf(file);
  return mayBe && readFileSync(join(folder, file.path)).equals(file.bytes);
}

/** A link or a file where one of the path's folders should be. */
function obstacleTo(folder: string, path: string): string | undefined {
  const parent = posix.dirname(path);
  if (parent === '.') return undefined;
  const blocked = entryAt(join(folder, parent))?.isDirectory() === false;
  return obstacleTo(folder, parent) ?? (blocked ? parent : undefined);
}

function planChange({ folder, parts, release }: Delivery, problems: Problem[]): Change {
  const manifestPath = join(folder, MANIFEST);
  const old = entryAt(manifestPath)?.isFile()
    ? parseManifest(readFileSync(manifestPath, 'utf8'))
    : undefined;
  const ours = new Set(old ? [MANIFEST, ...old.files.map((it) => it.path)] : []);
  const built = [...parts].flatMap(([part, files]) =>
    files.map((file) => ({ path: file.path, part, bytes: lengthOf(file), sha256: sumOf(file) })),
  );
  const rebuilt = new Set(built.map((it) => it.path));
  const others = old?.files.filter((it) => !rebuilt.has(it.path)) ?? [];
  const manifest: Manifest = {
    format: 1,
    files: [...built, ...others.filter((it) => !parts.has(it.part))].sort((one, other) =>
      one.path < other.path ? -1 : 1,
    ),
    release: release ?? old?.release,
  };

  const listing = { path: MANIFEST, bytes: Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`) };
  const wanted = [listing, ...[...parts.values()].flat()];
  for (const file of wanted) {
    const { path } = file;
    const entry = entryAt(join(folder, path));
    const foreign =
      entry && (ours.has(path) ? entry.isDirectory() : hashAt(join(folder, path)) !== sumOf(file));
    const inTheWay = obstacleTo(folder, path) ?? (foreign ? path : undefined);
    if (inTheWay === undefined) continue;
    const message = 'The build needs this name, and no build wrote what is there.';
    problems.push(error({ file: join(folder, inTheWay) }, 'in-the-way', message, MOVE_IT));
  }
  // A file that someone has since changed is theirs.
  const stale = others
    .filter((it) => parts.has(it.part) && !obstacleTo(folder, it.path))
    .filter((it) => hashAt(join(folder, it.path)) === it.sha256)
    .map((it) => it.path);
  return { folder, writes: wanted.filter((it) => !isInPlace(folder, it)), stale };
}

type Move = [from: string, to: string];

/** Writes the new files beside the old, and gives the renames that swap them. */
function stage({ folder, writes, stale }: Change, staging: string): Move[] {
  const retire = (path: string, at: number): Move[] =>
    entryAt(join(folder, path)) ? [[join(folder, path), join(staging, `old-${at}`)]] : [];
  return [
    ...stale.flatMap((path, at) => retire(path, writes.length + at)),
    ...writes.flatMap((file, at): Move[] => {
      const [{ path, stored }, fresh] = [file, join(staging, `new-${at}`)];
      if (stored) deliver(stored, fresh);
      else writeFileSync(fresh, file.bytes);
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      return [...retire(path, at), [fresh, join(folder, path)]];
    }),
  ];
}

function swap(moves: readonly Move[]): void {
  for (const [at, [from, to]] of moves.entries()) {
    try {
      renameSync(from, to);
    } catch (fault) {
      for (const [back, moved] of moves.slice(0, at).reverse()) renameSync(moved, back);
      throw fault;
    }
  }
}

function removeEmptied(folder: string, path: string): void {
  const parent = posix.dirname(path);
  if (parent === '.' || !entryAt(join(folder, parent))) return;
  if (readdirSync(join(folder, parent)).length > 0) return;
  rmdirSync(join(folder, parent));
  removeEmptied(folder, parent);
}

function clearStaging(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (name.startsWith(STAGING)) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/** Puts a build in place: all of it, or if anything fails, none. It removes only its own files. */
export function writeOutput(deliveries: readonly Delivery[]): void {
  const problems: Problem[] = [];
  const changes = deliveries.map((delivery) => planChange(delivery, problems));
  if (problems.length > 0) throw new ProblemsFound(problems);

  const opened: string[] = [];
  try {
    const moves = changes.flatMap((change) => {
      mkdirSync(change.folder, { recursive: true });
      opened.push(change.folder);
      return stage(change, mkdtempSync(join(change.folder, STAGING)));
    });
    swap(moves);
  } catch (fault) {
    const { path = '.', code } = fault as NodeJS.ErrnoException;
    const fix =
      'Close any program that has it open, and check that it is a place you can write to.';
    const message = `This can't be written (${code}). The last build is as it was.`;
    throw new ProblemsFound([error({ file: path }, 'unwritable', message, fix)]);
  } finally {
    opened.forEach(clearStaging);
  }
  for (const { folder, stale } of changes) for (const path of stale) removeEmptied(folder, path);
}
