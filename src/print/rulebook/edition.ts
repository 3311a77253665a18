import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawOrnament } from '../../kit/art/covers.tsx';
import { paletteOf } from '../../kit/art/palette.ts';
import type { Book, Page } from '../../book/book.ts';
import { columnOf } from '../../book/editions/layout.ts';
import type { Matter } from '../../book/editions/schema.ts';
import { packagePath } from '../../book/package-root.ts';
import { familiesFor } from '../own-family.ts';
import { localeOf, typeset, type Typeset } from '../typst.ts';
import { inOrder, runningHead, setPages, spotOn } from './chapters.ts';
import { contentsOf } from './contents.ts';
import { marked } from './empty-pages.ts';
import type { Edition, Spot } from './spot.ts';
import { floated, floatOf, type Column, type Extent } from './floats.ts';
import { furnitureOf, NARROW_COLUMN, type Format } from './formats.ts';
import { coverOf, smallPrintOf, titlePageOf } from './front-matter.ts';
import { titleBlock } from './headings.ts';
import { LINE } from './lines.ts';
import type { Block, Heading } from './manuscript.ts';
import { astride, breakAfterContents, breakBefore } from './openings.ts';
import { pageMapOf } from './page-map.ts';
import { Pictures } from './pictures.ts';
import { Places } from './places.ts';
import { rulerFor } from './ruler.ts';
import { sheetPictures } from './sheets.ts';
import { termIndexOf } from './term-index.ts';
import { say } from './words/index.ts';

const TEMPLATE = packagePath('src', 'print', 'rulebook', 'template');

interface Manuscript {
  cover?: object;
  titlePage?: object;
  /** The back of the title page is left empty. */
  blankVerso?: boolean;
  contents?: object;
  /** The blocks of each of the book's pages, as they were written. */
  pages: Block[][];
  index?: object;
  smallPrint?: object;
  /** A booklet's, which repeats the title page. */
  backCover?: object;
}

export function editionFor(book: Book, format: Format): Edition {
  const { colors, theme } = book.settings;
  return {
    book,
    format,
    palette: { ...paletteOf(colors, format.scheme), corners: theme.corners },
    pictures: new Pictures(book),
    sheets: new Map(),
    places: new Places(book),
    ruler: rulerFor(book.fonts, theme.type.capitals),
    tall: columnOf(format).height,
    level: 0,
    terms: [],
    notices: new Set(book.settings.notices),
  };
}

/** What every part of the template needs to know. It is small, unlike the manuscript. */
function designOf({ book, format, palette, pictures, tall }: Edition): object {
  const { title, author, description } = book.settings;
  const isWide = columnOf(format).width >= NARROW_COLUMN;
  const justifies = isWide && book.settings.theme.type.justified === true;
  const roles = ['display', 'text', 'label', 'code'] as const;
  return {
    document: { title, author, description, ...localeOf(book.settings.language) },
    format: { ...format, ...furnitureOf(format), tall, line: LINE, justifies },
    fonts: Object.fromEntries(roles.map((role) => [role, familiesFor(role, book.fonts)])),
    palette,
    theme: book.settings.theme,
    words: {
      play: say('playOnline'),
      notes: say('notes'),
      booklet: say('makeBooklet'),
    },
    ornament: pictures.drawn(drawOrnament(palette, book.settings.theme), ''),
  };
}

/** Where the words of `book.yaml` stand. */
export function matterSpot(edition: Edition): Spot {
  const { title } = edition.book.settings;
  const tree: Page['tree'] = { type: 'root', children: [] };
  return spotOn({ id: '', title, file: 'book.yaml', depth: 0, tree }, edition);
}

function manuscriptOf(edition: Edition): Manuscript {
  const { title, frontMatter, opens } = edition.book.settings;
  const has = (it: Matter): boolean => frontMatter?.includes(it) ?? true;
  const spot = matterSpot(edition);
  const titled = (words: string): Heading => ({
    ...titleBlock(words, 0, spot),
    running: { chapter: runningHead(title, edition), page: runningHead(words, edition), id: '' },
  });
  const contentsTitle = has('contents') && titled(say('contents'));
  const pages = setPages(edition);
  if (contentsTitle && pages[0]) pages[0].opening ??= breakAfterContents(edition);
  const index = has('index') ? termIndexOf(spot) : undefined;
  const indexTitle = index && {
    ...titled(say('index')),
    needs: index.needs,
  };
  const listed = indexTitle ? [...pages, { title: indexTitle, blocks: [] }] : pages;
  return {
    cover: has('cover') ? coverOf(spot) : undefined,
    titlePage: has('title') ? titlePageOf(spot) : undefined,
    blankVerso: has('title') && Boolean(edition.format.bleed) && opens === 'spread',
    contents: contentsTitle ? { ...contentsOf(listed, spot), title: contentsTitle } : undefined,
    smallPrint: has('title') ? undefined : smallPrintOf(spot),
    backCover: has('cover') && edition.format.isBooklet ? titlePageOf(spot) : undefined,
    pages: pages.map(inOrder),
    index: index && { ...index, title: indexTitle, opening: breakBefore(spot.page, edition) },
  };
}

export function compile(edition: Edition, main: string, manuscript: object, name: string): Typeset {
  const design = JSON.stringify(designOf(edition));
  const read = (file: string): string => readFileSync(join(TEMPLATE, file), 'utf8');
  const files = {
    ...Object.fromEntries(readdirSync(TEMPLATE).map((file) => [file, read(file)])),
    ...edition.pictures.files,
    'main.typ': read(main),
    'design.json': design,
    'manuscript.json': JSON.stringify(manuscript),
  };
  return typeset({ name, fonts: edition.book.fonts, files });
}

/** Only a book with boxes to move pays for being measured. */
function blocksInOrder({ contents, pages }: Manuscript, edition: Edition, name: string): Block[] {
  if (!pages.flat().some(floatOf)) return pages.flat();
  const { width } = columnOf(edition.format);
  const measures = compile(
    edition,
    'measure.typ',
    { contents: contents ?? null, pages, width },
    name,
  );
  const extents = measures.query<Extent[]>('extents');
  const [column] = measures.query<Column & { used: number }>('column');
  if (!column) throw new Error('The template gave no measures.');
  const measured = pages.map((blocks, page) =>
    blocks.map((block, at) => ({
      heights: [],
      spacing: null,
      ...extents[page]?.[at],
      block,
    })),
  );
  return floated(measured, column.used, column);
}

/** Lays the whole book out on one format of page. */
export async function typesetEdition(
  book: Book,
  format: Format,
  name: string,
): Promise<Typeset & { blocks: Block[] }> {
  const edition = { ...editionFor(book, format), sheets: await sheetPictures(book, format) };
  const manuscript = manuscriptOf(edition);
  const set = (blocks: Block[]): Typeset & { blocks: Block[] } => ({
    ...compile(edition, 'main.typ', { ...manuscript, pages: undefined, blocks }, name),
    blocks,
  });
  const ordered = blocksInOrder(manuscript, edition, name);
  // An author fits the words to the page that they chose, so only that one's holes are looked for.
  const first = set(format.scheme === 'ink-saving' ? ordered : marked(ordered));
  // Only a book whose spreads fall badly pays for being set twice.
  const skipping = astride(pageMapOf(first), edition);
  if (skipping.size === 0) return first;
  return set(
    first.blocks.map((block) =>
      block.kind === 'pageBreak' && skipping.has(block.opens ?? '')
        ? { ...block, toLeft: true }
        : block,
    ),
  );
}
