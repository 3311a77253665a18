import { toString } from 'mdast-util-to-string';
import type { Book } from '../../book/book.ts';
import type { AidCard } from '../../kit/components/nodes.ts';
import { error, type Problem } from '../../kit/input/problem.ts';
import type { Layout } from '../faces/layout.tsx';
import { excessOf, orInOwnFaces, widthProblem } from '../faces/overflow.ts';
import { SMALLEST_TEXT } from '../faces/phrases.tsx';
import { layOutFront, TEXT_EDGE, type Setting } from './front.tsx';
import { POKER } from './poker.ts';

// In characters: more than twice what the narrowest letters could fit.
const HOPELESS = 4000;

/** In the order that they are tried. */
const SETTINGS: Setting[] = [
  { size: 9, airy: true },
  { size: 9 },
  { size: 8.5 },
  { size: SMALLEST_TEXT },
];

export interface Front {
  card: AidCard;
  layout: Layout;
}

interface Fitted {
  front?: Front;
  problems: Problem[];
}

function heightProblem(card: AidCard, layout: Layout): Problem | undefined {
  const excess = excessOf([layout], layout.height - POKER.height);
  if (!excess) return undefined;
  return error(
    card.place,
    'card-overflow',
    `The card "${card.title}" doesn't fit: it is ${excess.lines} too long, even at ${SMALLEST_TEXT} pt.`,
    `Cut about ${excess.words}, or split it into two cards.`,
  );
}

/** A misplaced closing tag can put a whole chapter on a card, which would be slow to lay out. */
function farTooLong(card: AidCard): Problem | undefined {
  const { length } = toString(card);
  if (length <= HOPELESS) return undefined;
  return error(
    card.place,
    'card-overflow',
    `The card "${card.title}" doesn't fit: it has ${length} characters, and a card holds about 800.`,
    'Check that its </AidCard> is in the right place, or split it into several cards.',
  );
}

/** The front in the first setting that fits it, or else what is wrong in the last. */
async function inFirstSetting(card: AidCard, book: Book): Promise<Fitted> {
  let problems: Problem[] = [];
  for (const setting of SETTINGS) {
    const layout = await layOutFront(card, book, setting);
    problems = [heightProblem(card, layout), widthProblem(card, layout, TEXT_EDGE)].filter(
      (it) => it !== undefined,
    );
    if (problems.length === 0) return { front: { card, layout }, problems };
  }
  return { problems };
}

export async function fitFront(card: AidCard, book: Book): Promise<Fitted> {
  const hopeless = farTooLong(card);
  if (hopeless) return { problems: [hopeless] };
  return orInOwnFaces(book, card.place, (it) => inFirstSetting(card, it));
}
