import type { PhrasingContent } from 'mdast';
import { phrasing } from '../../kit/components/content.ts';
import type { Settings } from '../book.ts';
import { selectedFrom } from '../media/pages.ts';
import type { Resolved } from '../resolve/pages.ts';
import type { Edition } from './edition.ts';
import type { EditionPlan } from './plan.ts';
import { say } from './words/index.ts';

/** Gives each edition its own copy of its pages. */
export function editionsOf(plans: EditionPlan[], all: Resolved[], book: Settings): Edition[] {
  const elsewhere = (link: PhrasingContent[]): PhrasingContent[] => {
    const title: PhrasingContent = { type: 'emphasis', children: phrasing([book.title]) };
    const parts = say.rich<PhrasingContent>('inFullBook', { title }, { tag: book.language });
    return [...link, ...phrasing(parts)];
  };
  return plans
    .filter(({ entries }) => entries.size > 0)
    .map(({ entries, ...edition }) => ({
      ...edition,
      ...selectedFrom(all, { id: edition.id, entries, elsewhere }),
    }));
}
