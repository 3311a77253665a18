import { ProblemsFound, type Problem } from '../kit/input/problem.ts';

export interface BuiltFile {
  /** Relative to `dist/` or `dist-print/`, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** Set if it waits on disk. Then each use of `bytes` reads it again. */
  stored?: Stored;
}

export interface Stored {
  file: string;
  length: number;
  sha256: string;
  /** An output may be a link to the same file, so its time shows whether someone has changed it. */
  mtimeMs: number;
}

/** What a renderer gives back. It writes nothing itself, so a failed build harms nothing. */
export interface Built {
  files: BuiltFile[];
  problems: Problem[];
}

export function allOf(parts: Built[]): Built {
  return { files: parts.flatMap((it) => it.files), problems: parts.flatMap((it) => it.problems) };
}

/** A file as a reader chooses it. It is known before it is built, so the site needn't wait. */
export interface Download {
  /** In `dist-print/`. The site holds a copy under `downloads/`, at the same path. */
  path: string;
  /** An `edition` is a rulebook to print at home. Those that `book.yaml` names are `own-edition`. */
  kind:
    | 'rulebook'
    | 'own-edition'
    | 'edition'
    | 'booklet'
    | 'epub'
    | 'text'
    | 'sheet'
    | 'fill-in'
    | 'cards'
    | 'card-set'
    | 'deck'
    | 'calibration';
  /** Without the paper: "Reference cards, ink-saving". Files that differ only in paper share it. */
  title: string;
  /** A line on who it is for. */
  purpose: string;
  paper?: 'letter' | 'a4';
  /** The id of the one game that it serves. */
  game?: string;
  /** The id of the `own-edition` that it is a file of. */
  edition?: string;
}

/** The files of each edition that `book.yaml` names, in its order. The one to open is first. */
export function editionFiles(downloads: Download[]): [Download, ...Download[]][] {
  const isScreenPdf = (it: Download): number => Number(it.path.endsWith('.pdf') && !it.paper);
  const sorted = downloads.toSorted((one, other) => isScreenPdf(other) - isScreenPdf(one));
  const ids = new Set(downloads.flatMap((it) => it.edition ?? []));
  return [...ids].map((id) => sorted.filter((it) => it.edition === id) as [Download]);
}

/** One part's problems shouldn't hide another's, so they are given back and not thrown. */
export async function problemsKept(building: Promise<Built>): Promise<Built> {
  try {
    return await building;
  } catch (fault) {
    if (fault instanceof ProblemsFound) return { files: [], problems: fault.problems };
    throw fault;
  }
}
