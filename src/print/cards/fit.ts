import type { Book } from '../../book/book.ts';
import type { AidCard } from '../../book/nodes.ts';
import { error, type Problem } from '../../input/problem.ts';
import type { Layout } from '../faces/layout.tsx';
import { excessOf, widthProblem } from '../faces/overflow.ts';
import { SMALLEST_TEXT } from '../faces/phrases.tsx';
import { layOutFront, TEXT_EDGE, type Setting } from './front.tsx';
import { POKER } from './poker.ts';

const TIGHTEST: Setting = { size: SMALLEST_TEXT };

/** In the order that they are tried. */
const SETTINGS: Setting[] = [{ size: 9, airy: true }, { size: 9 }, { size: 8.5 }, TIGHTEST];

export interface Front {
  card: AidCard;
  layout: Layout;
  /** Empty if it fits. */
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

/** The front at the first of the settings that fits, or else at the last, with what is wrong. */
export async function fitFront(card: AidCard, book: Book, settings = SETTINGS): Promise<Front> {
  const [setting = TIGHTEST, ...tighter] = settings;
  const layout = await layOutFront(card, book, setting);
  const problems = [heightProblem(card, layout), widthProblem(card, layout, TEXT_EDGE)].filter(
    (problem) => problem !== undefined,
  );
  const settled = problems.length === 0 || tighter.length === 0;
  return settled ? { card, layout, problems } : fitFront(card, book, tighter);
}
