import type { Block } from './manuscript.ts';

/*
 * A box that must stay whole leaves a hole when it doesn't fit at the foot of a column. This finds
 * those holes ahead of Typst, and brings later blocks forward into them. It decides only the order:
 * Typst still makes every break, so a wrong guess costs some white space and nothing else.
 */

/** A block as Typst measured it, in points. */
export interface Extent {
  /** One height for each step of an example, and for any other block just its own. */
  heights: number[];
  /** Null for a block that takes the usual space between paragraphs. */
  spacing: { above: number; below: number } | null;
}

export interface Column {
  tall: number;
  /** The height of a line of text, and the space between two lines and between two paragraphs. */
  line: number;
  leading: number;
  paragraphGap: number;
}

export interface Measured extends Extent {
  block: Block;
}

/** How far down its column the text has come, and the space that the last block wants under it. */
interface Depth {
  y: number;
  below?: number;
}

/** Blocks that no break may part: a heading, say, and whatever follows it. */
type Cluster = Measured[];

type Float = 'example' | 'widget' | 'aidCard' | 'note' | 'figure';

/** As a share of the column. A smaller hole isn't worth a change of order. */
const LEAST_HOLE = 0.1;
/** The most boxes that text may pass, so that none lands far from its rule. */
const MOST_PASSED = 2;

export function floatOf(block: Block): Float | undefined {
  if (block.kind === 'playBox') return block.kicker ? 'example' : 'widget';
  if (block.kind === 'picture') return block.caption.length > 0 ? 'figure' : undefined;
  return block.kind === 'aidCard' || block.kind === 'note' ? block.kind : undefined;
}

/** A box under its own heading, or after a line that announces it, stays where it is. */
function floatIn([first]: Cluster): Float | undefined {
  return first && floatOf(first.block);
}

function clustersOf(blocks: Measured[]): Cluster[] {
  const clusters: Cluster[] = [];
  let sticks = false;
  for (const measured of blocks) {
    const { block } = measured;
    if (!sticks || block.kind === 'pageBreak') clusters.push([]);
    clusters.at(-1)?.push(measured);
    sticks = block.kind === 'heading' || (block.kind === 'paragraph' && block.leads);
  }
  return clusters;
}

/** The parts between which a column may end. Text keeps its first and last two lines together. */
function piecesOf({ block, heights }: Measured, { line, leading }: Column): number[] {
  const breaks = block.kind === 'paragraph' || ('keeping' in block && block.keeping === 'free');
  const [height = 0] = heights;
  const lines = Math.round((height + leading) / (line + leading));
  if (!breaks || lines < 4) return heights;
  const pitch = (height + leading) / lines;
  return [2 * pitch - leading, ...Array<number>(lines - 4).fill(pitch), 2 * pitch];
}

function gapBefore({ spacing }: Measured, { y, below }: Depth, column: Column): number {
  if (y === 0) return 0;
  if (!spacing && below === undefined) return column.paragraphGap;
  return Math.max(spacing?.above ?? 0, below ?? 0);
}

/** Where a cluster ends, and whether it starts and ends in the column that it was offered. */
function lay(cluster: Cluster, from: Depth, column: Column): Depth & Record<Fit, boolean> {
  let depth = from;
  let ends = true;
  for (const measured of cluster) {
    const { block, heights, spacing } = measured;
    if (block.kind === 'pageBreak' || block.kind === 'fullPage')
      return { y: 0, starts: true, ends: false };
    if (['anchors', 'wide', 'flush'].includes(block.kind)) continue;
    const [first = 0, ...rest] = measured === cluster.at(-1) ? piecesOf(measured, column) : heights;
    const top = depth.y + gapBefore(measured, depth, column);
    const needs = Math.max(first, 'needs' in block ? block.needs : 0);
    if (from.y > 0 && top + needs > column.tall) {
      return { ...lay(cluster, { y: 0 }, column), starts: false, ends: false };
    }
    let y = top + first;
    for (const piece of rest) {
      if (y + piece <= column.tall) y += piece;
      else [y, ends] = [piece - (heights.length > 1 ? 0 : column.leading), false];
    }
    depth = { y, below: spacing?.below };
  }
  return { ...depth, starts: true, ends };
}

type Fit = 'starts' | 'ends';

/** Whether `cluster` still reads well ahead of the boxes that were written before it. */
function mayPass(cluster: Cluster, passed: Cluster[], previous: Cluster): boolean {
  const float = floatIn(cluster);
  const floats = passed.map(floatIn);
  if (float) return !floats.includes(float);
  if (passed.length > MOST_PASSED) return false;
  // A chart has no title of its own, so it must stay under its heading.
  if (cluster[0]?.block.kind === 'heading') return !floats.includes('figure');
  // Text that runs on from a box may well be about it, but a chart has its caption to find it by.
  return previous !== passed.at(-1) || floats.at(-1) === 'figure';
}

/** A box alone, or text as far as the next heading or box, which no other box should interrupt. */
function passagesOf(clusters: Cluster[]): Cluster[][] {
  const passages: Cluster[][] = [];
  let afterText = false;
  for (const cluster of clusters) {
    const isText = !floatIn(cluster);
    if (!isText || !afterText || cluster[0]?.block.kind === 'heading') passages.push([]);
    passages.at(-1)?.push(cluster);
    afterText = isText;
  }
  return passages;
}

/** What can go in the hole that `box` leaves. Text never passes other text. */
function fillersOf(box: Cluster, later: Cluster[], hole: Depth, column: Column): Cluster[] {
  const [fillers, passed]: [Cluster[], Cluster[]] = [[], [box]];
  let [depth, previous] = [hole, box];
  for (const passage of passagesOf(later)) {
    const [opening = []] = passage;
    const laid = lay(passage.flat(), depth, column);
    if (laid.ends && mayPass(opening, passed, previous)) {
      fillers.push(...passage);
      depth = laid;
    } else if (floatIn(opening)) passed.push(opening);
    else break;
    previous = opening;
  }
  return fillers;
}

/** The blocks of all `pages`, which start `used` points down a column. None leaves its page. */
export function floated(pages: Measured[][], used: number, column: Column): Block[] {
  const ordered: Cluster[] = [];
  let depth: Depth = { y: used % column.tall };
  for (const page of pages) {
    let waiting = clustersOf(page);
    for (let [next] = waiting; next; [next] = waiting) {
      const isHole =
        floatIn(next) &&
        depth.y < column.tall * (1 - LEAST_HOLE) &&
        !lay(next, depth, column).starts;
      const taken = [...(isHole ? fillersOf(next, waiting.slice(1), depth, column) : []), next];
      for (const cluster of taken) depth = lay(cluster, depth, column);
      ordered.push(...taken);
      waiting = waiting.filter((cluster) => !taken.includes(cluster));
    }
  }
  return ordered.flat().map(({ block }) => block);
}
