import type { Book } from '../../book/book.ts';
import type { Built } from '../../book/outputs.ts';
import { ProblemsFound, type Problem } from '../../kit/input/problem.ts';
import { PAPER_IDS, PAPERS, type PaperId } from '../papers.ts';
import { packPdf } from '../plain-pdf/pack.ts';
import { PlainPdf } from '../plain-pdf/read.ts';
import { inset, preflight } from '../preflight.ts';
import { typesetEdition } from './edition.ts';
import {
  bookletFormat,
  bookletName,
  screenFormat,
  screenName,
  sheetFormat,
  sheetName,
  textAreas,
  type Format,
} from './formats.ts';
import { pageMapOf, sourceOf, type PrintedPage } from './page-map.ts';

export interface BuiltRulebook extends Built {
  /** Empty if the PDF couldn't be built. */
  pageMap: PrintedPage[];
}

interface Proof {
  bytes: Uint8Array;
  pageMap: PrintedPage[];
  problems: Problem[];
}

async function proof(book: Book, format: Format, name: string): Promise<Proof> {
  const edition = typesetEdition(book, format, name);
  const pdf = new PlainPdf(edition.pdf(format.isBooklet ? 'untagged' : 'ua-1'));
  const pageMap = pageMapOf(edition);
  const opening = pageMap.findIndex((page) => page.pages.length > 0);
  const problems = await preflight(pdf, {
    name,
    fonts: book.fonts,
    // The cover and the title page aren't set in columns.
    boxes: (page, size) => (page <= opening ? [inset(size, 0)] : textAreas(format, page)),
    sourceOf: (page, pixels) => sourceOf(book, pageMap[page - 1], pixels),
  });
  return { bytes: packPdf(pdf), pageMap, problems };
}

function problemsOf(fault: unknown): Problem[] {
  if (fault instanceof ProblemsFound) return fault.problems;
  throw fault;
}

/** A fault of the book shows in every format, and is told for the first. */
export function joined(parts: Built[]): Built {
  const problems: Problem[] = [];
  const isNew = ({ cause, file, line }: Problem): boolean =>
    !problems.some((it) => it.cause === cause && it.file === file && it.line === line);
  for (const part of parts) problems.push(...part.problems.filter(isNew));
  return { files: parts.flatMap((part) => part.files), problems };
}

export async function buildScreenEdition(
  book: Book,
  path = screenName(book),
): Promise<BuiltRulebook> {
  try {
    const { bytes, pageMap, problems } = await proof(book, screenFormat(book.settings), path);
    return { files: [{ path, bytes }], problems, pageMap };
  } catch (fault) {
    return { files: [], problems: problemsOf(fault), pageMap: [] };
  }
}

/** Half of Letter and half of A4 are so near in size that one layout serves both. */
export async function buildBooklets(
  book: Book,
  pathFor: (paper: PaperId) => string,
): Promise<Built> {
  const leaves = await proof(book, bookletFormat(book.settings), pathFor('letter'));
  // Only booklets need pdf-lib, which is slow to load.
  const { imposeBooklet } = await import('./booklet.ts');
  const files: Built['files'] = [];
  for (const paper of PAPER_IDS) {
    const bytes = await imposeBooklet(leaves.bytes, PAPERS[paper], book.settings);
    files.push({ path: pathFor(paper), bytes });
  }
  return { files, problems: leaves.problems };
}

export async function buildPaperEditions(book: Book): Promise<Built> {
  const parts: Built[] = [];
  try {
    for (const paper of PAPER_IDS) {
      const path = sheetName(book, paper);
      const { bytes, problems } = await proof(book, sheetFormat(paper, book.settings), path);
      parts.push({ files: [{ path, bytes }], problems });
    }
    return joined([...parts, await buildBooklets(book, (paper) => bookletName(book, paper))]);
  } catch (fault) {
    return { files: [], problems: problemsOf(fault) };
  }
}
