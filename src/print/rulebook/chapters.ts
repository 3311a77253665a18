import { emblemOf } from '../../book/systems.ts';
import { drawHero } from '../../kit/art/covers.tsx';
import type { Page } from '../../book/book.ts';
import { blocksOf } from './blocks.ts';
import { plainRuns, setText, type Desk, type Spot } from './desk.ts';
import { columnOf } from './formats.ts';
import { roomToOpen, titleBlock } from './headings.ts';
import { heightOf, type Block, type Heading, type Picture } from './manuscript.ts';
import { shrunkTo } from './pictures.ts';

/** One of the book's pages, set. */
export interface SetPage {
  page: Page;
  title: Block & Heading;
  blocks: Block[];
}

const RUNNING_HEAD_SIZE = 7.5;

export function spotOn(page: Page, desk: Desk): Spot {
  const definitions = page.tree.children.filter((node) => node.type === 'footnoteDefinition');
  return {
    desk,
    page,
    footnotes: new Map(definitions.map((definition) => [definition.identifier, { definition }])),
    room: columnOf(desk.format).width,
    depth: 0,
    ruler: desk.ruler,
    style: { role: 'text', size: desk.format.textSize },
    blocksOf,
  };
}

/** A title in capitals, cut short if it wouldn't fit in half of a running head. */
export function runningHead(title: string, { format, ruler }: Desk): string {
  const room = (format.width - 2 * format.margin.side) * 0.48;
  const letters = [...title.toUpperCase().replace(/\s+/g, ' ')].slice(0, 120);
  const fits = (text: string): boolean =>
    (ruler(text, 'label', true) + 0.09 * text.length) * RUNNING_HEAD_SIZE <= room;
  if (fits(letters.join(''))) return letters.join('');
  while (!fits(`${letters.join('')}…`)) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

function setPage(page: Page, chapter: Page, desk: Desk): SetPage {
  const spot = spotOn(page, desk);
  const summary = setText(plainRuns(page.summary), spot);
  const plain = titleBlock(page.title, page.depth, spot);
  const title = {
    ...plain,
    label: desk.places.labelOf({ page: page.id }) ?? plain.label,
    summary: summary.runs,
    height: plain.height + summary.height,
    running: {
      chapter: runningHead(page === chapter ? desk.book.settings.title : chapter.title, desk),
      page: runningHead(page.title, desk),
      id: page.id,
    },
  };
  if (page.game ?? page.twist) desk.terms.push({ term: page.title, to: title.label });
  return { page, title, blocks: blocksOf(page.tree.children, spot) };
}

/** It goes with the drawn cover, and only in color. */
function bannerOf({ book, format, pictures }: Desk): Picture | undefined {
  const { colors, cover } = book.settings;
  if (cover || format.scheme === 'ink-saving') return undefined;
  const drawn = drawHero({ colors, scheme: format.scheme, emblem: emblemOf(book.rules) });
  return shrunkTo(pictures.drawn(drawn, ''), columnOf(format).width, Infinity);
}

export function setPages(desk: Desk): SetPage[] {
  let chapter: Page | undefined;
  const all = desk.book.pages.print.map((page) => {
    chapter = page.depth === 0 ? page : (chapter ?? page);
    return setPage(page, chapter, desk);
  });
  // From the end, so that each title knows the length of all that is listed under it.
  const under: number[] = [];
  for (const { page, title, blocks } of all.toReversed()) {
    const listed = under.splice(page.depth + 1).reduce((sum, length) => sum + length, 0);
    const length = title.height + heightOf(blocks) + listed;
    under[page.depth] = (under[page.depth] ?? 0) + length;
    if (page.depth === 0 && listed > desk.tall) title.banner = bannerOf(desk);
    title.needs = roomToOpen(title, length, desk);
  }
  return all;
}

/** A break that opens a page goes before its title, which would otherwise be left behind. */
export function inOrder({ title, blocks }: SetPage): Block[] {
  const [first, ...rest] = blocks;
  return first?.kind === 'pageBreak' ? [first, title, ...rest] : [title, ...blocks];
}
