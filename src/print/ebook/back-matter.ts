import type { Link, List, ListItem, PhrasingContent, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Book, Page } from '../../book/book.ts';
import { claimName } from '../../book/names.ts';
import { linkTo, paragraph, phrasing, text } from '../../kit/components/content.ts';
import type { AidCard, Target } from '../../kit/components/nodes.ts';
import { inIndexOrder } from '../index-order.ts';
import { labelsOf } from './labels.ts';
import { say } from './words/index.ts';

/** An e-book comes with no loose cards, so it needs those that the rulebook leaves out. */
function cardsLeftOut({ pages, aidCards }: Book): AidCard[] {
  const keyOf = ({ place, id }: AidCard): string => `${place.file}#${id}`;
  const shown = new Set<string>();
  for (const { tree } of pages.print) visit(tree, 'aidCard', (card) => void shown.add(keyOf(card)));
  return aidCards.filter((card) => !shown.has(keyOf(card)));
}

/** With no page numbers, a term leads to its first mention in each chapter. */
function indexOf(pages: Page[], language: string): List[] {
  const terms = new Map<string, { term: string; links: Map<Page, PhrasingContent> }>();
  for (const page of pages) {
    const add = (term: string, target: Target): void => {
      const entry = terms.get(term.toLowerCase()) ?? { term, links: new Map<Page, Link>() };
      if (!entry.links.has(page)) entry.links.set(page, linkTo(target, text(page.title)));
      terms.set(term.toLowerCase(), entry);
    };
    if (page.game ?? page.twist) add(page.title, { page: page.id });
    visit(page.tree, 'anchor', ({ term, id }) => {
      if (term) add(term, { page: page.id, anchor: id });
    });
  }
  const children = inIndexOrder([...terms.values()], language).map(({ term, links }): ListItem => {
    const places = [...links.values()].flatMap((link, at) => (at ? [text('; '), link] : [link]));
    const line = say.rich<PhrasingContent[]>('indexEntry', { term, places: () => places });
    return { type: 'listItem', spread: false, children: [paragraph(...phrasing(line.flat()))] };
  });
  return children.length > 0 ? [{ type: 'list', ordered: false, spread: false, children }] : [];
}

/** The book, with pages at its end for any other cards and for its index. */
export function withBackMatter(book: Book): Book {
  const { settings, pages } = book;
  const taken = new Set([...pages.print, ...pages.site].map((page) => page.id));
  const page = (id: string, title: string, children: RootContent[]): Page[] =>
    children.length > 0
      ? [{ id: claimName(id, taken), title, file: '', depth: 0, tree: { type: 'root', children } }]
      : [];
  const print = [
    ...pages.print,
    ...page('more-cards', say('moreCards'), cardsLeftOut(book)),
    ...page('terms', labelsOf(settings).index, indexOf(pages.print, settings.language)),
  ];
  return { ...book, pages: { ...pages, print } };
}
