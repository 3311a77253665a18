import type { Spot } from './spot.ts';

/** The contents or the index: short entries, which can be set in two columns. */
export interface Listing<Entry> {
  entries: Entry[];
  size: number;
  columns: number;
  /** The entry that starts the second column, when both are sure to fit on one page. */
  middle?: number;
  height: number;
}

interface Measured {
  height: number;
  /** Whether a column may well start with it. */
  opensGroup: boolean;
}

const GUTTER = 16;
const NARROWEST_TO_DIVIDE = 220;
export const TITLE_HEIGHT = 85;
// How much longer than half the first column may be, in order to end with its group.
const LEEWAY = 40;

function heightOf(entries: Measured[]): number {
  return entries.reduce((all, entry) => all + entry.height, 0);
}

/** What is left of a page that holds a title and this much. */
export function spareRoom(height: number, { edition }: Spot): number {
  return edition.tall - TITLE_HEIGHT - height;
}

export function isTooNarrowToDivide({ room }: Spot): boolean {
  return room < NARROWEST_TO_DIVIDE;
}

export function inOneColumn<Entry extends Measured>(
  entries: Entry[],
  size: number,
): Listing<Entry> {
  return { entries, size, columns: 1, height: heightOf(entries) };
}

/** `entriesIn` sets the entries to a width. They are balanced if they fit in `sureRoom`. */
export function inTwoColumns<Entry extends Measured>(
  entriesIn: (room: number) => Entry[],
  size: number,
  sureRoom: number,
  spot: Spot,
): Listing<Entry> {
  const entries = entriesIn((spot.room - GUTTER) / 2);
  const whole = heightOf(entries);
  let before = 0;
  const cuts = entries.map((entry, middle) => {
    const height = Math.max(before, whole - before);
    before += entry.height;
    return { middle, height, cost: height + (entry.opensGroup ? 0 : LEEWAY) };
  });
  const [best] = cuts
    .filter(({ height }) => TITLE_HEIGHT + height <= sureRoom)
    .sort((one, other) => one.cost - other.cost);
  return { entries, size, columns: 2, middle: best?.middle, height: best?.height ?? whole / 2 };
}
