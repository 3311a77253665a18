import type { RootContent } from 'mdast';
import type { Book } from '../../book/book.ts';
import type { Live } from '../../kit/components/nodes.ts';

/** Attributes, named as hast names them. One without a value is left out. */
export type Properties = Record<string, string | number | null | undefined>;

/** An HTML element, in the form that remark's own step to HTML understands. */
export interface Tag {
  type: 'tag';
  data: { hName: string; hProperties: Properties };
  children: Markup[];
}

/** Our own SVG. No text of an author's becomes one. */
export interface Inlined {
  type: 'html';
  value: string;
}

/** An ordinary Markdown node whose children are already markup. */
export interface Ordinary {
  type: string;
  children?: Markup[];
  data?: { hProperties: Properties };
  [field: string]: unknown;
}

/** Plain data with none of the book's own nodes left in it. */
export type Markup = Tag | Inlined | Ordinary;

/** What a handler may know of the page around its node. */
export interface Around {
  book: Book;
  /** Where the node's ids go, so that several pages' content can share one. */
  idPrefix: string;
  headingShift: number;
  /** The last heading passed, to tell one table from the next when read aloud. */
  heading?: string;
  /** A link can't hold a button. */
  inLink: boolean;
  /** How many have been passed, to give each an id. */
  chances: number;
  all(nodes: readonly RootContent[]): Markup[];
}

export function tag(name: string, properties: Properties, ...children: (Markup | string)[]): Tag {
  return {
    type: 'tag',
    data: { hName: name, hProperties: properties },
    children: children.map((it) => (typeof it === 'string' ? { type: 'text', value: it } : it)),
  };
}

/** A tag for a line that may be absent. */
export function tagIf(name: string, className: string, text: string | undefined): Tag[] {
  return text ? [tag(name, { className }, text)] : [];
}

export function liveProperties({ script, props }: Live): Properties {
  return { dataScript: script, dataProps: JSON.stringify(props) };
}

export function inlined(svg: string): Inlined {
  return { type: 'html', value: svg };
}
