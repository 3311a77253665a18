import { collatorFor, inIndexOrder, sortKey } from '../index-order.ts';
import { localeOf } from '../typst.ts';
import { plainRuns, setText, type Spot } from './spot.ts';
import { OPENING } from './headings.ts';
import {
  inOneColumn,
  inTwoColumns,
  isTooNarrowToDivide,
  TITLE_HEIGHT,
  type Listing,
} from './listing.ts';
import type { Run } from './manuscript.ts';

export interface IndexEntry {
  letter: string;
  /** The first entry of its letter. */
  opensGroup: boolean;
  runs: Run[];
  places: string[];
  height: number;
}

const SIZE = 8.6;
const LETTER_HEIGHT = 20;
// The hanging indent, and a page number or two.
const NUMBER_ROOM = 26;

/** The terms in the order of the book's language. Those that differ only in case are one entry. */
export function termIndexOf(spot: Spot): (Listing<IndexEntry> & { needs: number }) | undefined {
  const { terms, book } = spot.edition;
  if (terms.length === 0) return undefined;
  const { language } = localeOf(book.settings.language);
  const { compare } = collatorFor(language);

  const byName = new Map<string, { term: string; places: string[]; letter: string }>();
  for (const { term, to } of terms) {
    const letter = /^\p{L}/u.exec(sortKey(term))?.[0].toUpperCase() ?? '#';
    const entry = byName.get(term.toLowerCase()) ?? { term, places: [], letter };
    entry.places.push(to);
    byName.set(term.toLowerCase(), entry);
  }
  const sorted = inIndexOrder([...byName.values()], language);

  const entriesIn = (room: number): IndexEntry[] =>
    sorted.map(({ term, places, letter }, at) => {
      const opensGroup = compare(letter, sorted[at - 1]?.letter ?? '') !== 0;
      const style = { role: 'text', size: SIZE } as const;
      const { runs, height } = setText(plainRuns(term), {
        ...spot,
        style,
        room: room - NUMBER_ROOM,
      });
      return {
        letter,
        opensGroup,
        runs,
        places,
        height: height + (opensGroup ? LETTER_HEIGHT : 0),
      };
    });
  const sureRoom = spot.edition.tall * OPENING.chapter;
  const index = isTooNarrowToDivide(spot)
    ? inOneColumn(entriesIn(spot.room), SIZE)
    : inTwoColumns(entriesIn, SIZE, sureRoom, spot);
  return { ...index, needs: Math.min(TITLE_HEIGHT + index.height, sureRoom) };
}
