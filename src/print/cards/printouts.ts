import type { Book } from '../../book/book.ts';
import { imprintOf } from '../faces/imprint.ts';
import { noticePages, noticeStrip } from '../faces/notices.tsx';
import { centeredOn, type Printout, type Side } from '../faces/printout.ts';
import { PAPER_IDS, type PaperId } from '../papers.ts';
import { calibration } from './calibration.tsx';
import { captions } from './caption.ts';
import type { Deck } from './deck.ts';
import { driftOf, MARGIN } from './grid.ts';
import { duplex, foldOver, frontsOnly } from './impose.ts';
import { downloadOf, variantsOf, type Variant } from './variants.ts';

const ACTUAL_SIZE = 'Print at actual size (100%)';
const ADVICE = {
  fronts: `${ACTUAL_SIZE}, and cut from mark to mark.`,
  long: `${ACTUAL_SIZE} on both sides, flipping on the long edge. Cut from this side.`,
  short: `${ACTUAL_SIZE} on both sides, flipping on the short edge. Cut from this side.`,
  'fold-over': `${ACTUAL_SIZE}. Fold back along the dashes, glue, let it dry flat, then cut.`,
};

async function sidesOf(
  { layout, inkSaving, game }: Variant,
  deck: Deck,
  book: Book,
): Promise<(paper: PaperId) => Side[]> {
  if (layout === 'calibration') return calibration(book);
  const fronts = deck.cards
    .filter(({ card }) => game === undefined || card.games.includes(game))
    .map((it) => (inkSaving ? it.inkSaving : it.color));
  const caption = captions(imprintOf(book.settings), ADVICE[layout]);
  return (paper) => {
    const job = { fronts, back: deck.back, paper, caption };
    if (layout === 'fronts') return frontsOnly(job);
    return layout === 'fold-over' ? foldOver(job) : duplex(job, layout, driftOf(book.settings));
  };
}

/** Adds the book's notices to a file: over its first side, or else on pages at its end. */
async function noticeAdder(book: Book): Promise<(sides: Side[]) => Side[]> {
  const face = await noticeStrip(book);
  const pages = face ? [] : await noticePages(book);
  return ([first, ...rest]) => {
    if (!first) return [];
    const strip = face ? [{ x: (first.width - face.width) / 2, y: MARGIN, face }] : [];
    const placements = [...first.placements, ...strip];
    return [{ ...first, placements }, ...rest, ...pages.map((page) => centeredOn(first, page))];
  };
}

/** Every variant of the cards, on every paper. */
export async function cardPrintouts(deck: Deck, book: Book): Promise<Printout[]> {
  const printouts: Printout[] = [];
  const withNotices = await noticeAdder(book);
  for (const variant of variantsOf(book)) {
    const sidesOn = await sidesOf(variant, deck, book);
    const { layout } = variant;
    for (const paper of PAPER_IDS) {
      printouts.push({
        download: downloadOf(variant, paper, book.settings.slug),
        sides: withNotices(sidesOn(paper)),
        duplex: layout === 'long' || layout === 'short' ? layout : undefined,
      });
    }
  }
  return printouts;
}
