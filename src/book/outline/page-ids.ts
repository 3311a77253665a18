import { posix } from 'node:path';
import { error, type Problem } from '../../kit/input/problem.ts';
import { claimName, slugOf } from '../names.ts';
import { FRONT, type Entry } from './entry.ts';

/** The site's own pages, which links may reach and no page of a book may replace. */
export const SITE_PAGES = ['downloads', '404'];

function chosenId({ written, continues }: Entry): string {
  const id = continues ? '' : slugOf(written?.source.frontmatter.slug ?? '');
  return id === 'index' || SITE_PAGES.includes(id) ? '' : id;
}

function ownName(entry: Entry): string {
  const name = entry.continues ? entry.title : posix.basename(entry.path);
  return slugOf(name) || slugOf(entry.title) || 'page';
}

/** Pages of one name are told apart by their folders. */
export function giveIds(entries: Entry[], problems: Problem[]): void {
  const taken = new Set(['index', ...SITE_PAGES]);
  const chosen = new Map<string, Entry>();
  for (const entry of entries) {
    const id = entry.path === FRONT && !entry.continues ? 'index' : chosenId(entry);
    const rival = chosen.get(id);
    if (rival && entry.written) {
      const place = entry.written.source.frontmatter.located.placeOf(['slug']);
      const message = `The page id "${id}" is a duplicate: ${rival.file} has it too.`;
      problems.push(
        error(place, 'duplicate-id', message, 'Give one of them another slug, or remove one.'),
      );
    } else if (id) {
      entry.id = id;
      chosen.set(id, entry);
      taken.add(id);
    }
  }

  const unnamed = entries.filter((entry) => entry.id === '');
  const uses = new Map<string, number>();
  for (const name of unnamed.map(ownName)) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const entry of unnamed) {
    const name = ownName(entry);
    const home = slugOf(posix.basename(entry.continues ? entry.path : posix.dirname(entry.path)));
    const shared = uses.get(name) !== 1 || taken.has(name);
    const plain = SITE_PAGES.includes(name) ? `${name}-page` : name;
    entry.id = claimName(shared && home ? `${home}-${name}` : plain, taken);
  }
}
