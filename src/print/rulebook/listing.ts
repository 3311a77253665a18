import type { Spot } from './desk.ts';

/** The contents or the index: short entries, which a narrow page can set in two columns. */
export interface Listing<Entry> {
  entries: Entry[];
  size: number;
  columns: number;
  /** Where the second column starts, when the two can be balanced on one page. */
  middle?: number;
  height: number;
}

interface Measured {
  height: number;
  /** Whether a column may well start with it. */
  opensGroup: boolean;
}

const GUTTER = 16;
const TITLE_HEIGHT = 85;
// How much longer than half the first column may be, in order to end with its group.
const LEEWAY = 60;

function heightOf(entries: Measured[]): number {
  return entries.reduce((all, entry) => all + entry.height, 0);
}

export function fitsOnePage(height: number, { desk }: Spot): boolean {
  return height <= desk.tall - TITLE_HEIGHT;
}

export function inOneColumn<Entry extends Measured>(
  entries: Entry[],
  size: number,
): Listing<Entry> {
  return { entries, size, columns: 1, height: heightOf(entries) };
}

/** `entriesIn` sets the entries to a width. A page that has two columns already is not divided. */
export function inTwoColumns<Entry extends Measured>(
  entriesIn: (room: number) => Entry[],
  size: number,
  spot: Spot,
): Listing<Entry> {
  if (spot.desk.format.columns > 1) return inOneColumn(entriesIn(spot.room), size);
  const entries = entriesIn((spot.room - GUTTER) / 2);
  const whole = heightOf(entries);
  let before = 0;
  const cuts = entries.map(({ height, opensGroup }, middle) => {
    const longer = Math.max(before, whole - before);
    before += height;
    return { middle, height: longer, cost: longer + (opensGroup ? 0 : LEEWAY) };
  });
  const [best] = cuts
    .filter((cut) => fitsOnePage(cut.height, spot))
    .sort((one, other) => one.cost - other.cost);
  return {
    entries,
    size,
    columns: 2,
    middle: best && Math.max(best.middle, 1),
    height: best?.height ?? whole / 2,
  };
}
