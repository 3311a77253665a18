import { plainRuns, setText, type Spot } from './desk.ts';
import type { Block, Heading, Run } from './manuscript.ts';

export interface ContentsEntry {
  runs: Run[];
  to: string;
  indent: number;
  isChapter: boolean;
}

// Every page is listed. Their sections are too, while the list stays about two pages long.
const MOST_WITH_SECTIONS = 64;
const INDENT = { step: 12, deepest: 5 };
const NUMBER_ROOM = 30;
const CHAPTER_SIZE = 13.5;

function entryOf({ words, label, level, rank }: Heading, spot: Spot): ContentsEntry {
  const isChapter = rank === 'chapter';
  const indent = Math.min(level - 1, INDENT.deepest) * INDENT.step;
  const style = isChapter
    ? ({ role: 'display', size: CHAPTER_SIZE, bold: true } as const)
    : spot.style;
  const { runs } = setText(plainRuns(words), {
    ...spot,
    style,
    room: spot.room - indent - NUMBER_ROOM,
  });
  return { runs, to: label, indent, isChapter };
}

export function contentsOf(
  pages: { title: Heading; blocks: Block[] }[],
  spot: Spot,
): ContentsEntry[] {
  const withSections = pages.flatMap(({ title, blocks }) => [
    title,
    ...blocks.filter((block) => block.kind === 'heading').filter(({ rank }) => rank === 'section'),
  ]);
  const isBrief = withSections.length <= MOST_WITH_SECTIONS;
  return (isBrief ? withSections : pages.map(({ title }) => title)).map((it) => entryOf(it, spot));
}
