import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Book } from '../../src/book/book.ts';
import { keeperFor } from '../../src/book/keep.ts';
import { speaking } from '../../src/book/language/speaking.ts';
import { problemsKept, type Built, type BuiltFile, type Download } from '../../src/book/outputs.ts';
import { withPath } from '../../src/book/stored.ts';
import { hasErrors, type Problem } from '../../src/kit/input/problem.ts';
import type { Finished } from '../../src/print/itch/index.ts';
import type { Release } from '../../src/print/itch/release.ts';
import { PRINT_PARTS, type Part, type PrintPart } from './parts.ts';
import { listPart, printApart, printHere } from './print-part.ts';
import { shareOf } from './shares.ts';

export interface BuiltParts {
  files: Map<Part, BuiltFile[]>;
  downloads: Download[];
  problems: Problem[];
}

export interface Plan {
  parts: readonly Part[];
  previous?: Release;
  onBuilt(part: Part, built: Built): void;
}

const MOST_AT_ONCE = 3;

async function site({ book, downloads }: { book: Book; downloads: Download[] }): Promise<Built> {
  const { buildSite } = await import('../../src/site/build.ts');
  const built = await problemsKept(buildSite(book, downloads));
  // Its process would hold 150 MB until the build ends.
  await (await import('esbuild')).stop();
  return built;
}

async function storeKit(book: Book, finished: Finished): Promise<Built> {
  const { buildItchKit } = await import('../../src/print/itch/index.ts');
  return speaking(book.settings, () => buildItchKit(book, finished));
}

/** Builds in memory what a change touched. The store kit is made of all the rest, so it builds them too. */
export async function buildParts(
  book: Book,
  { parts, previous, onBuilt }: Plan,
): Promise<BuiltParts> {
  const needs = (part: Part): boolean => parts.includes(part) || parts.includes('itch');
  const printParts = PRINT_PARTS.filter(
    (part) => needs(part) && (part !== 'editions' || book.editions.length > 0),
  );
  const downloads = printParts.flatMap((part) => listPart(part, book));
  const typeset: PrintPart[] =
    parts.includes('press') && book.settings.press ? [...printParts, 'press'] : printParts;
  const alone = typeset.length === 1 && !needs('site');
  const print = alone || availableParallelism() === 1 ? printHere : printApart;
  // More at once would finish no sooner, and each takes a few hundred megabytes.
  const inTurn = pLimit(Math.min(availableParallelism(), MOST_AT_ONCE));
  const keep = keeperFor(book.settings.slug);

  const files = new Map<Part, BuiltFile[]>();
  // With no editions or press there is nothing to typeset, but those of an earlier build must still go.
  for (const part of ['editions', 'press'] as const) if (parts.includes(part)) files.set(part, []);
  const problems: Problem[] = [];
  const finish = async (part: Part, building: Promise<Built>): Promise<void> => {
    const built = await building;
    files.set(part, built.files);
    problems.push(...built.problems);
    onBuilt(part, built);
  };
  await Promise.all([
    // Astro is loaded already, and frees its memory once the site is done.
    needs('site') &&
      finish(
        'site',
        keep('site', { book: shareOf('site', book), downloads }, (it) => inTurn(site, it)),
      ),
    ...typeset.map((part) =>
      finish(
        part,
        keep(part, shareOf(part, book), (share) => inTurn(print, part, share)),
      ),
    ),
  ]);
  if (hasErrors(problems)) return { files, downloads, problems };

  const printed = printParts.flatMap((part) => files.get(part) ?? []);
  const linked = printed.filter((file) => downloads.some((it) => it.path === file.path));
  files.get('site')?.push(...linked.map((file) => withPath(file, `downloads/${file.path}`)));

  if (parts.includes('itch')) {
    const finished = { print: printed, site: files.get('site') ?? [], downloads, previous };
    await finish(
      'itch',
      keep('itch', [book, finished], () => storeKit(book, finished)),
    );
  }
  for (const part of files.keys()) if (!parts.includes(part)) files.delete(part);
  return { files, downloads, problems };
}
