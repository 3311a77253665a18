import type { Element } from 'xast';
import { x } from 'xastscript';
import type { Book, Page } from '../../../book/book.ts';
import { textOf } from '../../../kit/components/content.ts';
import type { Places } from '../../rulebook/places.ts';
import type { Labels } from '../labels.ts';
import { say } from '../words/index.ts';
import { FRONT } from './front-matter.ts';
import { fileOf, hrefOf } from './chapter-state.ts';
import type { Markup } from './xml.ts';

export const NAVIGATION = { page: 'contents.xhtml', ncx: 'contents.ncx' };

export interface Entry {
  title: string;
  href: string;
  under: Entry[];
}

function sectionsOf({ id, tree }: Page, places: Places): Entry[] {
  return tree.children.flatMap((node) => {
    if (node.type !== 'heading' || node.depth !== 2) return [];
    const [title, href] = [
      textOf([node]).trim(),
      hrefOf({ page: id, anchor: node.data?.id }, places),
    ];
    return title && href ? { title, href, under: [] } : [];
  });
}

/** Each page, with its main headings and then the pages under it. */
export function contentsOf(pages: Page[], places: Places): Entry[] {
  const top: Entry[] = [{ title: say('titlePage'), href: FRONT.title, under: [] }];
  const lists = new Map<string | undefined, Entry[]>();
  for (const page of pages) {
    const under = sectionsOf(page, places);
    (lists.get(page.parent) ?? top).push({ title: page.title, href: fileOf(page.id), under });
    lists.set(page.id, under);
  }
  return top;
}

function listOf(entries: Entry[]): Markup {
  const items = entries.map(({ title, href, under }) =>
    x('li', [x('a', { href }, title), listOf(under)]),
  );
  return items.length > 0 ? x('ol', items) : undefined;
}

export function contentsPage(entries: Entry[], labels: Labels): Markup {
  const landmarks = [
    ['cover', FRONT.cover, say('cover')],
    ['toc', NAVIGATION.page, labels.contents],
    ['bodymatter', entries[1]?.href ?? FRONT.title, say('start')],
  ].map(([type, href, name]) => x('li', [x('a', { 'epub:type': type, href }, name)]));
  const toc = { 'epub:type': 'toc', role: 'doc-toc', 'aria-labelledby': 'contents' };
  return x(null, [
    x('nav', toc, x('h1', { id: 'contents' }, labels.contents), listOf(entries)),
    x('nav', { 'epub:type': 'landmarks', hidden: 'hidden' }, x('ol', landmarks)),
  ]);
}

/** The same contents, for a reader that knows only EPUB 2. */
export function ncxOf(entries: Entry[], { settings }: Book, identifier: string): Element {
  let count = 0;
  const point = ({ title, href, under }: Entry): Element =>
    x('navPoint', { id: `point-${++count}` }, [
      x('navLabel', [x('text', title)]),
      x('content', { src: href }),
      ...under.map(point),
    ]);
  return x('ncx', { xmlns: 'http://www.daisy.org/z3986/2005/ncx/', version: '2005-1' }, [
    x('head', [x('meta', { name: 'dtb:uid', content: identifier })]),
    x('docTitle', [x('text', settings.title)]),
    x('navMap', entries.map(point)),
  ]);
}
