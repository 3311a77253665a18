import { toHtml } from 'hast-util-to-html';
import type { Root, RootContent } from 'mdast';
import { toHast, type Handler } from 'mdast-util-to-hast';
import type { Book } from '../../book/book.ts';
import type { Inlined } from './markup.ts';
import { markupTree, type Placing } from './tree.ts';

const handlers: Record<string, Handler> = {
  mdxJsxTextElement: (_state, { attributes }: Inlined) => ({
    type: 'raw',
    value: attributes[0].value,
  }),
};

/** The HTML that a page of the site holds for these nodes, for showing them somewhere else. */
export function contentHtml(
  nodes: readonly RootContent[],
  book: Book,
  placing: Placing = {},
): string {
  const tree = markupTree(nodes, book, placing) as Root;
  const hast = toHast(tree, { handlers, clobberPrefix: `${placing.idPrefix ?? ''}user-content-` });
  return toHtml(hast, { allowDangerousHtml: true });
}
