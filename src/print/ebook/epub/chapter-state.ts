import type { FootnoteDefinition, RootContent } from 'mdast';
import type { Page } from '../../../book/book.ts';
import type { Target } from '../../../kit/components/nodes.ts';
import type { Places } from '../../rulebook/places.ts';
import type { Labels } from '../labels.ts';
import type { Pictures } from './pictures.ts';
import type { Markup } from './xml.ts';

/** What a handler may know of the book and the page around its node. */
export interface ChapterState {
  places: Places;
  pictures: Pictures;
  labels: Labels;
  notices: Set<string>;
  page: Page;
  footnotes: FootnoteDefinition[];
  /** The ids that this page has given out. */
  ids: Set<string>;
  /** In a link, which can't hold another: the footnote marks that wait for its end. */
  afterLink?: Markup[];
  all(nodes: readonly RootContent[]): Markup[];
}

/** The prefix keeps a page's name clear of the e-book's own files. */
export function fileOf(page: string): string {
  return `page-${page}.xhtml`;
}

export function hrefOf(target: Target, places: Places): string | undefined {
  const label = places.labelOf(target);
  return label && fileOf(target.page) + (target.anchor === undefined ? '' : `#${label}`);
}

/** Only the first to ask for an id gets it. */
export function claimed(id: string | undefined, { ids }: ChapterState): string | undefined {
  if (id === undefined || ids.has(id)) return undefined;
  ids.add(id);
  return id;
}

/** An author's own id may start with a digit or be in any script, and some readers lose those. */
export function idOf(anchor: string | undefined, state: ChapterState): string | undefined {
  return claimed(state.places.labelOf({ page: state.page.id, anchor }), state);
}
