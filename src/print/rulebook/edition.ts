import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawOrnament } from '../../art/covers.tsx';
import { paletteOf } from '../../art/palette.ts';
import type { Book, Page } from '../../book/book.ts';
import { packagePath } from '../../book/package-root.ts';
import { typeset, type Typeset } from '../typst.ts';
import { inOrder, runningHead, setPages, spotOn } from './chapters.ts';
import { contentsOf } from './contents.ts';
import type { Desk } from './desk.ts';
import { familiesFor } from './families.ts';
import { columnOf, type Format } from './formats.ts';
import { coverOf, titlePageOf } from './front-matter.ts';
import { titleBlock } from './headings.ts';
import { LINE } from './lines.ts';
import type { Heading } from './manuscript.ts';
import { Pictures } from './pictures.ts';
import { Places } from './places.ts';
import { rulerFor } from './ruler.ts';
import { termIndexOf } from './term-index.ts';
import { localeOf, wordsFor } from './words.ts';

const TEMPLATE = packagePath('src', 'print', 'rulebook', 'template');

function deskFor(book: Book, format: Format): Desk {
  return {
    book,
    format,
    palette: paletteOf(book.settings.colors, format.scheme),
    words: wordsFor(book.settings.language),
    pictures: new Pictures(book),
    places: new Places(book),
    ruler: rulerFor(book.fonts),
    tall: columnOf(format).height,
    level: 0,
    terms: [],
    notices: new Set(book.settings.notices),
  };
}

/** What every part of the template needs to know. It is small, unlike the manuscript. */
function designOf({ book, format, palette, words, pictures, tall }: Desk): object {
  const { title, author, description, language } = book.settings;
  const roles = ['display', 'text', 'label', 'code'] as const;
  return {
    document: { title, author, description, ...localeOf(language) },
    format: { ...format, tall, line: LINE },
    fonts: Object.fromEntries(roles.map((role) => [role, familiesFor(role, book.fonts)])),
    palette,
    words,
    ornament: pictures.drawn(drawOrnament(palette), ''),
  };
}

function manuscriptOf(desk: Desk): object {
  const { title } = desk.book.settings;
  const matter: Page = {
    id: '',
    title,
    file: 'book.yaml',
    depth: 0,
    tree: { type: 'root', children: [] },
  };
  const spot = spotOn(matter, desk);
  const titled = (words: string): Heading => ({
    ...titleBlock(words, 0, spot),
    running: { chapter: runningHead(title, desk), page: runningHead(words, desk), id: '' },
  });
  const contentsTitle = titled(desk.words.contents);
  const pages = setPages(desk);
  const index = termIndexOf(spot);
  const indexTitle = index && {
    ...titled(desk.words.index),
    needs: index.needs,
  };
  const listed = indexTitle ? [...pages, { title: indexTitle, blocks: [] }] : pages;
  return {
    cover: coverOf(spot),
    titlePage: titlePageOf(spot),
    contents: { ...contentsOf(listed, spot), title: contentsTitle },
    blocks: pages.flatMap(inOrder),
    index: index && { ...index, title: indexTitle },
  };
}

/** Lays the whole book out on one format of page. */
export function typesetEdition(book: Book, format: Format, name: string): Typeset {
  const desk = deskFor(book, format);
  const manuscript = JSON.stringify(manuscriptOf(desk));
  const design = JSON.stringify(designOf(desk));
  const read = (file: string): string => readFileSync(join(TEMPLATE, file), 'utf8');
  const files = {
    ...Object.fromEntries(readdirSync(TEMPLATE).map((file) => [file, read(file)])),
    ...desk.pictures.files,
    'main.typ': read('main.typ'),
    'design.json': design,
    'manuscript.json': manuscript,
  };
  return typeset({ name, fonts: book.fonts, files });
}
