import type { Palette } from '../../kit/art/palette.ts';
import type { Picture } from '../../kit/art/picture.ts';
import type { Layout, Point, Sign, Tag, Word } from './layout.tsx';
import { runsOf, touches } from './runs.ts';

/** Text in one style. A sign's text lies hidden under its picture, whose foot is `drop` points lower. */
export interface Run extends Word {
  picture?: Picture & { drop: number };
  /** A space follows it, too small to reach past the end of a line. */
  spaced?: boolean;
}

const UPRIGHT = { role: 'label', weight: 400, italic: false } as const;

/** The innermost tag around the start of a line of text. */
function tagAt({ x, y, size }: Point & { size: number }, { tagged }: Layout): Tag | undefined {
  const [across, down] = [x + size / 20, y - size / 3];
  return tagged.findLast(
    (box) =>
      across >= box.x && across <= box.x + box.width && down >= box.y && down <= box.y + box.height,
  )?.tag;
}

function signRun(
  spot: Layout['pictures'][number],
  sign: Sign,
  layout: Layout,
  palette: Palette,
): Run {
  const { x, width, height } = spot;
  const size = height / sign.height;
  const drop = sign.drop * size;
  const line = { x, y: spot.y + height - drop, width, size };
  return {
    ...UPRIGHT,
    ...line,
    text: sign.typed,
    color: palette.card.face,
    tag: { name: 'Span', alt: sign.alt, parent: tagAt(line, layout) },
    picture: { svg: spot.artwork(palette).svg, width, height, drop },
  };
}

/** A layout's text and signs as they are read, each with its tag. */
export function inReadingOrder(layout: Layout, palette: Palette): Run[] {
  const runs: Run[] = runsOf(layout.words.map((word) => ({ ...word, tag: tagAt(word, layout) })));
  const blockOf = ({ tag, picture }: Run): number =>
    layout.tagged.findIndex((box) => box.tag === (picture ? tag?.parent : tag));
  const insert = (added: Run): void => {
    const follows = (run: Run): boolean => {
      if (blockOf(run) !== blockOf(added)) return blockOf(run) > blockOf(added);
      return Math.abs(run.y - added.y) < added.size / 2 ? run.x > added.x : run.y > added.y;
    };
    const at = runs.findIndex(follows);
    runs.splice(at < 0 ? runs.length : at, 0, added);
  };
  for (const spot of layout.pictures) {
    if (spot.sign) insert(signRun(spot, spot.sign, layout, palette));
  }
  // An empty cell is still a cell, or those after it would be read under the wrong headings.
  for (const [at, { x, y, tag }] of layout.tagged.entries()) {
    if (/^T[HD]$/.test(tag.name) && !runs.some((run) => blockOf(run) === at)) {
      insert({ ...UPRIGHT, x, y, tag, text: '', width: 0, size: 1, color: palette.ink });
    }
  }
  // A screen reader joins a block's runs as they stand, so the spaces between them are written out.
  return runs.map((run, at) => {
    const next = runs[at + 1];
    const isSpaced = next && blockOf(next) === blockOf(run) && !touches(run, next);
    return isSpaced && !run.text.endsWith('-') ? { ...run, spaced: true } : run;
  });
}
