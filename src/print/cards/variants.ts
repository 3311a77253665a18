import type { Book } from '../../book/book.ts';
import type { Download } from '../../book/outputs.ts';
import type { FlipEdge } from '../faces/printout.ts';
import type { PaperId } from '../papers.ts';
import { say } from './words/index.ts';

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
    title: say('duplexTitle', { edge }),
    purpose: say('duplexPurpose', { edge }),
  };
}

function forEveryBook(): Variant[] {
  return [
    {
      layout: 'fronts',
      kind: 'cards',
      title: say('frontsTitle'),
      purpose: say('frontsPurpose'),
    },
    {
      name: 'ink-saving',
      layout: 'fronts',
      inkSaving: true,
      kind: 'cards',
      title: say('inkSavingTitle'),
      purpose: say('inkSavingPurpose'),
    },
    duplexVariant('long'),
    duplexVariant('short'),
    {
      name: 'fold-over',
      layout: 'fold-over',
      kind: 'cards',
      title: say('foldOverTitle'),
      purpose: say('foldOverPurpose'),
    },
    {
      name: 'calibration',
      layout: 'calibration',
      kind: 'calibration',
      title: say('testTitle'),
      purpose: say('testPurpose'),
    },
  ];
}

export function variantsOf({ aidCards, rules }: Book): Variant[] {
  if (aidCards.length === 0) return [];
  const sets = Object.values(rules.games).flatMap(({ id, title }): Variant[] => {
    const count = aidCards.filter((card) => card.games.includes(id)).length;
    if (count === 0) return [];
    const purpose = say('setPurpose', { count });
    const named = { name: `for-${id}`, title: say('setTitle', { game: title }) };
    return [{ ...named, layout: 'fronts', kind: 'card-set', purpose, game: id }];
  });
  return [...forEveryBook(), ...sets];
}

export function downloadOf(variant: Variant, paper: PaperId, slug: string): Download {
  const { name, kind, title, purpose, game } = variant;
  const path = name
    ? `${VARIANTS_FOLDER}/${slug}-cards-${name}-${paper}.pdf`
    : `${slug}-cards-${paper}.pdf`;
  return { path, kind, title, purpose, paper, ...(game && { game }) };
}
