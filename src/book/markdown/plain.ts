import type { AlignType, Node } from 'mdast';
import type { Written } from './written.ts';

/*
 * Most of a rulebook is headings, paragraphs, flat lists and tables, with some emphasis and links.
 * The parser takes two seconds a megabyte, so those are read here. Anything that could mean more
 * than one thing is left to it, and a test holds the two to the same trees.
 */

/** Whatever could be markup, an entity, a web address or a line break. */
const NOT_WORDS = /[\\`*_~<[\]|@\t\r]|&(?! )|www\.|https?:| \n/i;
const SPAN =
  /(?<![^\s(])(\*{1,3}|_{1,3})([\p{L}\p{N}"“(+][^*_\n]*)(?<!\s)\1(?=[\s.,;:!?)]|$)|(?<!!)\[([^[\]^\n]+)\]\(([\w./#:%-]+)\)/gu;

/** At the end of a line, where they make no line break. */
const IDLE_SPACES = / (?=[ \n])(?<! {2})(?:(?=\n)| +(?=\n(?:\n|$|[-*+] )))/g;
/** A line that starts no other kind of block, and has no space to trim. */
const LINE = String.raw`(?![\s#>+=:-]|\*\s|\d+[.)]).+(?<!\s)\n`;
const ROW = String.raw`\|.+\|\n`;
const BLOCK = new RegExp(
  [
    String.raw`(?<hashes>#{1,6}) (?<title>[^\s#][^#\n]*)(?<!\s)\n`,
    String.raw`(?<list>(?<bullet>[-*+] )${LINE}(?:\k<bullet>${LINE})*|(?:\d{1,9}\. ${LINE})+)(?=\n+(?![\n*+\d-])|$)`,
    String.raw`(?<table>${ROW}\|(?: *:?-+:? *\|)+\n(?:${ROW})*)(?=\n|$)`,
    String.raw`(?<paragraph>(?:${LINE})+)(?=\n|$|[-*+] |#)`,
    '\n',
  ].join('|'),
  'gy',
);

type Position = NonNullable<Node['position']>;

/** Only the line is kept, since nothing here is ever looked up in the source again. */
function at(line: number): Position {
  const point = { line, column: 1 };
  return { start: point, end: point };
}

/** Such a node holds no tag, footnote or deep nesting, so the later steps can pass it by. */
export function isPlain({ position }: Node): boolean {
  return position !== undefined && position.start === position.end;
}

function inline(typed: string, start: Position): Written[] | undefined {
  const nodes: Written[] = [];
  let [from, position] = [0, start];
  const addWords = (value: string, to: Written[]): boolean => {
    if (value !== '') to.push({ type: 'text', value, position });
    if (value.includes('\n')) position = at(position.start.line + value.split('\n').length - 1);
    return !NOT_WORDS.test(value);
  };
  SPAN.lastIndex = 0;
  for (let span = SPAN.exec(typed); span; span = SPAN.exec(typed)) {
    const { 1: mark, 2: marked, 3: linked, 4: url = '', index } = span;
    const children: Written[] = [];
    if (!addWords(typed.slice(from, index), nodes)) return undefined;
    if (!addWords(marked ?? linked ?? '', children)) return undefined;
    if (!mark) nodes.push({ type: 'link', title: null, url, children, position });
    else {
      const strong: Written = { type: 'strong', children, position };
      const inner = mark.length === 3 ? [strong] : children;
      nodes.push(mark.length === 2 ? strong : { type: 'emphasis', children: inner, position });
    }
    from = SPAN.lastIndex;
  }
  return addWords(typed.slice(from), nodes) ? nodes : undefined;
}

function alignOf(rule: string): AlignType {
  if (rule.endsWith(':')) return rule.startsWith(':') ? 'center' : 'right';
  return rule.startsWith(':') ? 'left' : null;
}

function cellsOf(row: string): string[] {
  return row
    .slice(1, -1)
    .split('|')
    .map((cell) => cell.replace(/^ +|(?<! ) +$/g, ''));
}

/** The tree of `text`, which starts at `firstLine`. Undefined if any of it is not plain. */
export function readPlain(text: string, firstLine: number): Written[] | undefined {
  const blocks: Written[] = [];
  let [line, read, plain] = [firstLine, 0, true];
  const holding = (
    typed: string,
    position: Position,
  ): { children: Written[]; position: Position } => {
    const children = inline(typed, position);
    plain &&= children !== undefined;
    return { children: children ?? [], position };
  };
  const item = (typed: string, down: number): Written => {
    const position = at(line + down);
    const words = holding(typed.slice(typed.indexOf(' ') + 1), position);
    const children: Written[] = [{ type: 'paragraph', ...words }];
    return { type: 'listItem', spread: false, checked: null, children, position };
  };
  const row = (typed: string, down: number): Written => {
    const position = at(line + down);
    const cell = (words: string): Written => ({ type: 'tableCell', ...holding(words, position) });
    return { type: 'tableRow', children: cellsOf(typed).map(cell), position };
  };

  const source = `${text}\n`.replace(IDLE_SPACES, '');
  for (const { 0: block, groups = {} } of source.matchAll(BLOCK)) {
    const { hashes, title = '', list, bullet, table, paragraph } = groups;
    const [lines, position] = [block.slice(0, -1).split('\n'), at(line)];
    if (hashes) {
      blocks.push({ type: 'heading', depth: hashes.length as 1, ...holding(title, position) });
    } else if (list) {
      const [ordered, start] = [!bullet, bullet ? null : parseInt(list)];
      blocks.push({
        type: 'list',
        ordered,
        start,
        spread: false,
        children: lines.map(item),
        position,
      });
    } else if (table) {
      const [header = '', rule = ''] = lines;
      plain &&= cellsOf(header).length === cellsOf(rule).length;
      const children = lines.map(row).toSpliced(1, 1);
      blocks.push({ type: 'table', align: cellsOf(rule).map(alignOf), children, position });
    } else if (paragraph)
      blocks.push({ type: 'paragraph', ...holding(block.slice(0, -1), position) });
    if (!plain) return undefined;
    line += lines.length;
    read += block.length;
  }
  return read === source.length ? blocks : undefined;
}
