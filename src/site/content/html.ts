import type { Root as Hast } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Root, RootContent } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import type { Book } from '../../book/book.ts';
import type { Markup } from './markup.ts';
import { markupTree, type Placing } from './tree.ts';

export function hastOf(children: Markup[], idPrefix = ''): Hast {
  const options = { allowDangerousHtml: true, clobberPrefix: `${idPrefix}user-content-` };
  return toHast({ type: 'root', children } as Root, options) as Hast;
}

/** The HTML that a page of the site holds for these nodes, for showing them somewhere else. */
export function contentHtml(
  nodes: readonly RootContent[],
  book: Book,
  placing: Placing = {},
): string {
  const hast = hastOf(
    markupTree(nodes, book, { ...placing, still: true }).children,
    placing.idPrefix,
  );
  return toHtml(hast, { allowDangerousHtml: true });
}
