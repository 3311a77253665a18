import { visit } from 'unist-util-visit';
import type { Page } from '../book/book.ts';
import { DOWNLOADS_PAGE, FRONT_PAGE, hrefOf } from './addresses.ts';
import type { NavEntry, PageLink } from './frame.ts';
import { say } from './words/index.ts';

/** Past this, listing every page on every page would make the site grow as its square. */
const MOST_LISTED = 80;

export function linkTo({ id, title, summary }: Page): PageLink {
  return { id, title, summary, href: hrefOf({ page: id }) };
}

/** The top level is under the front page. */
function pagesUnder(parent: string, pages: Page[]): Page[] {
  return pages.filter((it) => it.id !== FRONT_PAGE && (it.parent ?? FRONT_PAGE) === parent);
}

export function trailOf(page: Page, pages: Page[]): PageLink[] {
  const parent = pages.find((it) => it.id === page.parent && it.id !== FRONT_PAGE);
  return parent ? [...trailOf(parent, pages), linkTo(parent)] : [];
}

/** A part is a page at the top level with pages under it. */
export function partOf(page: Page, pages: Page[]): PageLink | undefined {
  const opensOne = page.id !== FRONT_PAGE && pages.some((it) => it.parent === page.id);
  return trailOf(page, pages)[0] ?? (opensOne ? linkTo(page) : undefined);
}

function leaf(title: string, page: string): NavEntry {
  return {
    title,
    href: hrefOf({ page }),
    current: false,
    isPart: false,
    open: false,
    children: [],
  };
}

/**
 * The contents as `page` shows them. A large book lists only the open part, and of a very long
 * list only the nearest pages, with a link to the rest.
 */
export function contentsAt(page: Page, pages: Page[]): NavEntry[] {
  const opened = new Set([page, ...trailOf(page, pages)].map((it) => it.id));
  const parts = new Set(pages.map((it) => it.parent));

  function branch(parent: string): NavEntry[] {
    const all = pagesUnder(parent, pages);
    const at = all.findIndex((it) => opened.has(it.id));
    const start = Math.max(0, Math.min(at - MOST_LISTED / 2, all.length - MOST_LISTED));
    const entries = all.slice(start, start + MOST_LISTED).map(({ id, title }) => {
      const open = opened.has(id);
      const children = open || pages.length <= MOST_LISTED ? branch(id) : [];
      const unfold = children.length > 0 ? say('pagesIn', { title }) : undefined;
      const current = id === page.id;
      return { ...leaf(title, id), current, isPart: parts.has(id), open, unfold, children };
    });
    return all.length > MOST_LISTED
      ? [...entries, leaf(say('allPages', { count: all.length }), parent)]
      : entries;
  }

  const front = { ...leaf(say('frontPage'), FRONT_PAGE), current: page.id === FRONT_PAGE };
  return [front, ...branch(FRONT_PAGE)];
}

/** The pages to list at a part's end. One whose own words lead to most of them needs no list. */
export function insideOf({ id, tree }: Page, pages: Page[]): PageLink[] {
  const linked = new Set<string | undefined>([DOWNLOADS_PAGE]);
  visit(tree, 'link', ({ data }) => void linked.add(data?.target?.page));
  const inside = pagesUnder(id, pages);
  const unlinked = inside.filter((it) => !linked.has(it.id));
  const allowed = inside.length > MOST_LISTED ? 0 : (inside.length - 1) / 2;
  return unlinked.length > Math.max(0, allowed) ? inside.map(linkTo) : [];
}
