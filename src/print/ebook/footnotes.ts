import type { FootnoteDefinition } from 'mdast';
import type { Page } from '../../book/book.ts';

/** A page's footnotes, in the order that it refers to them. */
export function footnotesOf({ tree }: Page): FootnoteDefinition[] {
  return tree.children.filter((node) => node.type === 'footnoteDefinition');
}

/** An identifier won't serve: those of the site's own footnotes would leave gaps. */
export function footnoteNumber(identifier: string, footnotes: FootnoteDefinition[]): number {
  return footnotes.findIndex((it) => it.identifier === identifier) + 1;
}
