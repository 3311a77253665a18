import type { PageMdx } from '../content/mdx.ts';
import type { PageFrame, PageLink, SiteFrame } from '../frame.ts';

export interface SitePage extends PageMdx {
  frame: PageFrame;
}

/** The `data` of a page in the collection. */
export interface Entry extends PageLink {
  /** The id of the page that it is listed under. */
  parent?: string;
  /** Its place in the reading order, from 0. */
  order: number;
}

export interface SitePages {
  site: SiteFrame;
  entries: Entry[];
  page(id: string): SitePage | undefined;
}

/** One of the book's components, as a site's own page uses it. */
export interface Use {
  name: string;
  props: Record<string, unknown>;
  /** The HTML of its children. */
  held: string;
  /** The page's address, and an object that all uses on that page share. */
  path: string;
  page: object;
}

/** The book as it now stands, for the loader, the route and the components. */
export interface Mounted {
  /** Absent in a preview until the book has once been sound. */
  pages(): SitePages | undefined;
  /** The component's HTML, with the files that it needs. Absent as `pages` is. */
  embed?(use: Use): string | undefined;
  /** HTML that a preview adds to each page. */
  panel?(): { head: string; end: string };
}

export const COLLECTION = 'book';
export const LOADER = 'daggerdeck';

/** Where a page's MDX is taken to lie, from the site's root. Nothing is written there. */
export const PAGES_FOLDER = '.daggerdeck/pages/';

// Astro loads its config, its collections and its pages as three separate sets of modules.
const KEY = Symbol.for('daggerdeck.mounted');
const shared = globalThis as { [KEY]?: Mounted };

export function mount(book: Mounted): void {
  shared[KEY] = book;
}

export function mounted(): Mounted {
  const book = shared[KEY];
  if (book) return book;
  throw new Error(
    'No book is mounted. Add daggerdeck() to the integrations in astro.config.mjs, and prerender the pages that use it.',
  );
}
