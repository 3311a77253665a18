import type { Book } from '../../book/book.ts';
import type { Built } from '../../book/outputs.ts';
import { ProblemsFound, type Problem } from '../../kit/input/problem.ts';
import { PAPER_IDS, PAPERS } from '../papers.ts';
import { packPdf } from '../plain-pdf/pack.ts';
import { PlainPdf } from '../plain-pdf/read.ts';
import { inset, preflight } from '../preflight.ts';
import { typesetEdition } from './edition.ts';
import {
  BOOKLET,
  bookletName,
  SCREEN,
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
  const areas = textAreas(format);
  const opening = pageMap.findIndex((page) => page.pages.length > 0);
  const problems = await preflight(pdf, {
    name,
    fonts: book.fonts,
    // The cover and the title page aren't set in columns.
    boxes: (page, size) => (page <= opening ? [inset(size, 0)] : areas),
    sourceOf: (page, pixels) => sourceOf(book, pageMap[page - 1], pixels),
  });
  return { bytes: packPdf(pdf), pageMap, problems };
}

function problemsOf(fault: unknown): Problem[] {
  if (fault instanceof ProblemsFound) return fault.problems;
  throw fault;
}

export async function buildScreenEdition(book: Book): Promise<BuiltRulebook> {
  const path = screenName(book);
  try {
    const { bytes, pageMap, problems } = await proof(book, SCREEN, path);
    return { files: [{ path, bytes }], problems, pageMap };
  } catch (fault) {
    return { files: [], problems: problemsOf(fault), pageMap: [] };
  }
}

export async function buildPaperEditions(book: Book): Promise<Built> {
  const built: Built = { files: [], problems: [] };
  const note = (problems: Problem[]): void => {
    // A fault of the book shows in every edition, and is told for the first.
    const isNew = (problem: Problem): boolean =>
      !built.problems.some(
        (it) => it.cause === problem.cause && it.file === problem.file && it.line === problem.line,
      );
    built.problems.push(...problems.filter(isNew));
  };
  try {
    for (const paper of PAPER_IDS) {
      const path = sheetName(book, paper);
      const { bytes, problems } = await proof(book, sheetFormat(paper), path);
      built.files.push({ path, bytes });
      note(problems);
    }
    // Half of Letter and half of A4 are so near in size that one layout serves both.
    const leaves = await proof(book, BOOKLET, bookletName(book, 'letter'));
    note(leaves.problems);
    // Only booklets need pdf-lib, which is slow to load.
    const { imposeBooklet } = await import('./booklet.ts');
    for (const paper of PAPER_IDS) {
      const bytes = await imposeBooklet(leaves.bytes, PAPERS[paper], book.settings);
      built.files.push({ path: bookletName(book, paper), bytes });
    }
    return built;
  } catch (fault) {
    return { files: [], problems: problemsOf(fault) };
  }
}
