import type { Spot } from './desk.ts';

/** The contents or the index: short entries, which can be set in two columns. */
export interface Listing<Entry> {
  entries: Entry[];
  size: number;
  columns: number;
  /** The entry that starts the last column, so that the last page is balanced. */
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
const LEEWAY = 40;

function heightOf(entries: Measured[]): number {
  return entries.reduce((all, entry) => all + entry.height, 0);
}

/** What is left of a page that holds a title and this much. */
export function spareRoom(height: number, { desk }: Spot): number {
  return desk.tall - TITLE_HEIGHT - height;
}

export function inOneColumn<Entry extends Measured>(
  entries: Entry[],
  size: number,
): Listing<Entry> {
  return { entries, size, columns: 1, height: heightOf(entries) };
}

/** `entriesIn` sets the entries to a width. */
export function inTwoColumns<Entry extends Measured>(
  entriesIn: (room: number) => Entry[],
  size: number,
  spot: Spot,
): Listing<Entry> {
  const entries = entriesIn((spot.room - GUTTER) / 2);
  const height = heightOf(entries) / 2;
  // Full pages fill by themselves. Only the last needs to be told where its second column starts.
  const { tall } = spot.desk;
  const onLast = spareRoom(height, spot) >= 0 ? height : (height - tall + TITLE_HEIGHT) % tall;
  let after = 2 * height;
  const cuts = entries.map((entry, middle) => {
    const longer = Math.max(after, 2 * onLast - after);
    after -= entry.height;
    const room = onLast === height ? tall - TITLE_HEIGHT : tall;
    return { middle, cost: longer > room ? Infinity : longer + (entry.opensGroup ? 0 : LEEWAY) };
  });
  const [best] = cuts.sort((one, other) => one.cost - other.cost);
  const isWorthCutting =
    best && best.cost < Infinity && best.middle > 0 && (onLast === height || onLast > LEEWAY);
  return { entries, size, columns: 2, middle: isWorthCutting ? best.middle : undefined, height };
}
