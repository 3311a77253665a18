import { plainRuns, setText, type Spot } from './desk.ts';
import type { Run } from './manuscript.ts';
import { localeOf } from './words.ts';

export interface IndexEntry {
  /** On the first entry of each letter. */
  letter?: string;
  runs: Run[];
  places: string[];
  height: number;
}

export interface TermIndex {
  entries: IndexEntry[];
  /** Where the second column starts, when the index is short enough to balance on one page. */
  middle?: number;
  height: number;
}

const SIZE = 9;
const LETTER_HEIGHT = 22;
const GUTTER = 16;
const HANG = 10;

/** The terms in the order of the book's language. Those that differ only in case are one entry. */
export function termIndexOf(spot: Spot): TermIndex | undefined {
  const { terms, book, format, tall } = spot.desk;
  if (terms.length === 0) return undefined;
  const { language } = localeOf(book.settings.language);
  const { compare } = new Intl.Collator([language, 'en'], { numeric: true, sensitivity: 'base' });
  const room = (format.columns > 1 ? spot.room : (spot.room - GUTTER) / 2) - HANG - SIZE;

  const byName = new Map<string, { term: string; places: string[] }>();
  for (const { term, to } of terms) {
    const entry = byName.get(term.toLowerCase()) ?? { term, places: [] };
    byName.set(term.toLowerCase(), { ...entry, places: [...entry.places, to] });
  }
  const sortKey = (term: string): string => term.replace(/^[^\p{L}\p{N}]+/u, '') || term;
  const sorted = [...byName.values()].sort((one, other) =>
    compare(sortKey(one.term), sortKey(other.term)),
  );

  let last: string | undefined;
  const entries = sorted.map(({ term, places }): IndexEntry => {
    const initial = /^\p{L}/u.exec(sortKey(term))?.[0].toUpperCase() ?? '#';
    const letter =
      last === undefined || compare(initial, last) !== 0 ? (last = initial) : undefined;
    const { runs, height } = setText(plainRuns(term), {
      ...spot,
      room,
      style: { role: 'text', size: SIZE },
    });
    return { letter, runs, places, height: height + (letter ? LETTER_HEIGHT : 0) };
  });

  const whole = entries.reduce((all, entry) => all + entry.height, 0);
  if (format.columns > 1 || whole > tall * 1.4) return { entries, height: whole };
  let height = 0;
  const middle = entries.findIndex((entry) => (height += entry.height) >= whole / 2) + 1;
  return { entries, middle, height };
}
