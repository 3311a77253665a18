import type { Book } from '../../book/book.ts';
import type { Download } from '../../book/outputs.ts';
import type { FlipEdge } from '../faces/printout.ts';
import type { PaperId } from '../papers.ts';

export const VARIANTS_FOLDER = 'card-variants';

/** A way to print the cards. Each makes a file for each paper. */
export interface Variant extends Omit<Download, 'path' | 'paper'> {
  /** Its part of the file's name. The main file has none. */
  name?: string;
  layout: 'fronts' | 'fold-over' | 'calibration' | FlipEdge;
  inkSaving?: boolean;
}

function duplexVariant(edge: FlipEdge): Variant {
  return {
    name: `duplex-${edge}-edge`,
    layout: edge,
    kind: 'cards',
    title: `Cards with backs, flip on ${edge} edge`,
    purpose: `For a printer that prints both sides, set to flip on the ${edge} edge.`,
  };
}

const FOR_EVERY_BOOK: Variant[] = [
  {
    layout: 'fronts',
    kind: 'cards',
    title: 'Reference cards',
    purpose: 'For any printer: every card at poker size, in color, on one side of the paper.',
  },
  {
    name: 'ink-saving',
    layout: 'fronts',
    inkSaving: true,
    kind: 'cards',
    title: 'Reference cards, ink-saving',
    purpose: 'For a black-and-white printer, or one that is low on ink.',
  },
  duplexVariant('long'),
  duplexVariant('short'),
  {
    name: 'fold-over',
    layout: 'fold-over',
    kind: 'cards',
    title: 'Cards with backs, fold-over',
    purpose: 'For a printer that prints one side: fold, glue and cut, and the backs line up.',
  },
  {
    name: 'calibration',
    layout: 'calibration',
    kind: 'calibration',
    title: 'Printer test page',
    purpose: 'For anyone about to print on both sides: one sheet shows if the backs will line up.',
  },
];

export function variantsOf({ aidCards, rules }: Book): Variant[] {
  if (aidCards.length === 0) return [];
  const sets = Object.values(rules.games).flatMap(({ id, title }): Variant[] => {
    const count = aidCards.filter((card) => card.games.includes(id)).length;
    if (count === 0) return [];
    const cards = count === 1 ? 'the one card' : `the ${count} cards`;
    const purpose = `For a GM who has chosen this game: only ${cards} that it uses.`;
    const named = { name: `for-${id}`, title: `Cards for ${title}` };
    return [{ ...named, layout: 'fronts', kind: 'card-set', purpose, game: id }];
  });
  return [...FOR_EVERY_BOOK, ...sets];
}

export function downloadOf(variant: Variant, paper: PaperId, slug: string): Download {
  const { name, kind, title, purpose, game } = variant;
  const path = name
    ? `${VARIANTS_FOLDER}/${slug}-cards-${name}-${paper}.pdf`
    : `${slug}-cards-${paper}.pdf`;
  return { path, kind, title, purpose, paper, ...(game && { game }) };
}
