import type { Page } from '../book/book.ts';
import { hrefOf } from './addresses.ts';
import type { Passage } from './browser/finder.ts';
import { wordsOf } from './content/words.ts';

/** A page cut at its headings, for search. */
export function passagesOf({ id, title, summary, tree }: Page): Passage[] {
  let passage: Passage = { href: hrefOf({ page: id }), page: title, text: summary ?? '' };
  const passages = [passage];
  for (const node of tree.children) {
    if (node.type === 'heading') {
      const href = hrefOf({ page: id, anchor: node.data?.id });
      passages.push((passage = { href, page: title, heading: wordsOf(node), text: '' }));
    } else {
      passage.text += ` ${wordsOf(node)}`;
    }
  }
  return passages.map((it) => ({ ...it, text: it.text.trim() }));
}
