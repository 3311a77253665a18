import type { Image, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { measureOf } from '../../book/editions/layout.ts';
import { isBlank, textOf, trimmed } from '../../kit/components/content.ts';
import { LINE } from './lines.ts';
import { heightOf, type Block, type Run } from './manuscript.ts';
import { runsOf } from './runs.ts';
import { inside, type Spot } from './spot.ts';

/** A picture that has a `place`, or a link round one, taken out of its line. */
export interface Placed {
  type: 'placed';
  image: Image;
  node: PhrasingContent;
}

export type Item = RootContent | Placed;

const GAP = 9;
/** In ems. Text that would be narrower than this goes under the picture. */
const NARROWEST_BESIDE = 8;
/** As shares of the column. A float and its text stay on one page, so it can't be very tall. */
const FLOAT = { width: 0.45, height: 0.6 };
/** In letters. A list can't be cut at the picture's foot, so only a short one stands beside it. */
const LONGEST_LIST = 300;

function placedOf(node: PhrasingContent): Placed | undefined {
  const image = node.type === 'link' && node.children.length === 1 ? node.children[0] : node;
  return image?.type === 'image' && image.data?.place ? { type: 'placed', image, node } : undefined;
}

/** A float goes before its paragraph. Any other placed picture parts it in two. */
export function itemsOf(node: RootContent): Item[] {
  if (node.type !== 'paragraph' || !node.children.some(placedOf)) return [node];
  const items: Item[] = [];
  let line: PhrasingContent[] = [];
  const endLine = (): void => {
    if (!line.every(isBlank)) items.push({ ...node, children: trimmed(line) });
    line = [];
  };
  for (const child of node.children) {
    const placed = placedOf(child);
    if (placed && !/left|right/.test(placed.image.data?.place ?? '')) endLine();
    if (placed) items.push(placed);
    else line.push(child);
  }
  endLine();
  return items;
}

function runOf({ node }: Placed, spot: Spot): Run & { kind: 'image' } {
  const run = runsOf([node], spot, true).find((it) => it.kind === 'image');
  if (!run) throw new Error('A placed picture gave no image.');
  return run;
}

function resized(run: Run & { kind: 'image' }, width: number, mostHeight: number): typeof run {
  const scale = Math.min(width / run.width, mostHeight / run.height);
  return { ...run, width: run.width * scale, height: run.height * scale };
}

function alone(run: Run & { kind: 'image' }): Block {
  return { kind: 'picture', runs: [run], caption: [], height: run.height + 12 };
}

function standsBeside(
  item: Item | undefined,
): item is Paragraph | (RootContent & { type: 'list' }) {
  if (item?.type === 'paragraph') return true;
  return item?.type === 'list' && textOf([item]).length < LONGEST_LIST;
}

/** A run for each word, so that the template can end a paragraph's narrow part after any. */
function inWords(runs: Run[]): Run[][] {
  const words: Run[][] = [[]];
  for (const run of runs) {
    const pieces = run.kind === 'text' ? run.text.split(/(?<= )/) : [undefined];
    for (const text of pieces) {
      words.at(-1)?.push(text === undefined ? run : ({ ...run, text } as Run));
      if (text?.endsWith(' ') || run.kind === 'break' || run.kind === 'gap') words.push([]);
    }
  }
  return words.filter((word) => word.length > 0);
}

/** Takes from `following` as much text as reaches the picture's foot. */
function wrapped(placed: Placed, following: Item[], spot: Spot): Block {
  const { width, place } = placed.image.data ?? {};
  const given = runOf(placed, spot);
  const widest = width ? given.width : Math.min(given.width, spot.room * FLOAT.width);
  const picture = resized(given, widest, spot.edition.tall * FLOAT.height);
  const narrow = inside(spot, picture.width + GAP);
  if (narrow.room < NARROWEST_BESIDE * spot.style.size) return alone(picture);

  const blocks: Block[] = [];
  // Heights are estimates, so there is a line to spare, which the template moves down.
  const enough = picture.height + LINE * spot.style.size;
  for (
    let [next] = following;
    standsBeside(next) && heightOf(blocks) < enough;
    [next] = following
  ) {
    blocks.push(...spot.blocksOf([next], narrow));
    following.shift();
  }
  const height = Math.max(picture.height, heightOf(blocks));
  const last = blocks.at(-1);
  return {
    kind: 'wrap',
    picture,
    side: place === 'left' ? 'left' : 'right',
    gap: GAP,
    blocks: last?.kind === 'paragraph' ? blocks.slice(0, -1) : blocks,
    words: last?.kind === 'paragraph' ? inWords(last.runs) : [],
    height,
  };
}

/** Within a box or a list, a picture can span only that. */
export function placedBlock(placed: Placed, following: Item[], spot: Spot): Block {
  const { format, tall } = spot.edition;
  const { width, place } = placed.image.data ?? {};
  if (place === 'left' || place === 'right') return wrapped(placed, following, spot);
  if (place === 'page' && spot.depth === 0)
    return { kind: 'fullPage', picture: runOf(placed, spot), height: tall };

  const spans = spot.depth === 0 && format.columns > 1;
  const room = spans ? measureOf(format) : spot.room;
  const run = runOf(placed, { ...spot, room });
  const block = alone(resized(run, width ? run.width : room, tall * (spot.depth ? 0.62 : 0.9)));
  return spans ? { kind: 'wide', blocks: [block], height: block.height * format.columns } : block;
}
