import { plainRuns, setText, type Spot } from './spot.ts';
import {
  inOneColumn,
  inTwoColumns,
  isTooNarrowToDivide,
  spareRoom,
  type Listing,
} from './listing.ts';
import type { Block, Heading, Run } from './manuscript.ts';

export interface ContentsEntry {
  runs: Run[];
  to: string;
  /** In ems. */
  indent: number;
  /** A chapter. */
  opensGroup: boolean;
  height: number;
}

// Every page is listed. Their sections are too, while the list stays about a page long.
const MOST_WITH_SECTIONS = 60;
const DEEPEST_INDENT = 4;
const SMALL_SIZE = 9.3;
/** In ems, as the template sets them. */
const CHAPTER = { size: 1.3, above: 0.5 };
const NUMBER_ROOM = 3.2;
const MOST_AIR = 3;

function entryOf(
  { words, label, level, rank }: Heading,
  size: number,
  room: number,
  spot: Spot,
): ContentsEntry {
  const opensGroup = rank === 'chapter';
  const indent = Math.min(level - 1, DEEPEST_INDENT) * 0.9;
  const { runs, height } = setText(plainRuns(words), {
    ...spot,
    style: opensGroup
      ? { role: 'display', size: size * CHAPTER.size, bold: true }
      : { role: 'text', size },
    room: room - (indent + NUMBER_ROOM) * size,
  });
  return {
    runs,
    to: label,
    indent,
    opensGroup,
    height: height + (opensGroup ? CHAPTER.above : 0.05) * size,
  };
}

export function contentsOf(
  pages: { title: Heading; blocks: Block[] }[],
  spot: Spot,
): Listing<ContentsEntry> & { air: number } {
  const withSections = pages.flatMap(({ title, blocks }) => [
    title,
    ...blocks.filter((block) => block.kind === 'heading').filter(({ rank }) => rank === 'section'),
  ]);
  const listed =
    withSections.length <= MOST_WITH_SECTIONS ? withSections : pages.map(({ title }) => title);
  const entriesAt = (size: number, room: number): ContentsEntry[] =>
    listed.map((it) => entryOf(it, size, room, spot));

  const roomy = inOneColumn(entriesAt(spot.style.size, spot.room), spot.style.size);
  if (
    spot.edition.format.columns > 1 ||
    isTooNarrowToDivide(spot) ||
    spareRoom(roomy.height, spot) >= 0
  )
    return { ...roomy, air: 0 };
  const divided = inTwoColumns(
    (room) => entriesAt(SMALL_SIZE, room),
    SMALL_SIZE,
    spot.edition.tall,
    spot,
  );
  // Two columns can leave half of the page empty, so the lines are set further apart.
  const spare = spareRoom(divided.height, spot) / listed.length;
  return { ...divided, air: Math.max(0, Math.min(MOST_AIR, spare)) };
}
