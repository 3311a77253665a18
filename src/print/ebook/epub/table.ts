import type { Table, TableCell, TableRow } from 'mdast';
import { x } from 'xastscript';
import { isBlank, textOf } from '../../../kit/components/content.ts';
import type { ChapterState } from './chapter-state.ts';
import type { Markup } from './xml.ts';

/** How many letters fit across a phone, in a table as it is usually set and in one set close. */
const ROOM = { usual: 38, close: 48 };
/** A word longer than this may be broken anywhere. */
const LONG_WORD = 16;

function longestWord(cell: TableCell | undefined): number {
  const words = textOf(cell?.children ?? []).split(/[ \n]/);
  return words.reduce((most, word) => Math.max(most, word.length), 0);
}

/** The least room that each column needs, in letters. */
function needsOf({ children: rows }: Table): number[] {
  return (rows[0]?.children ?? []).map((_, at) => {
    const most = rows.reduce((most, row) => Math.max(most, longestWord(row.children[at])), 0);
    return Math.min(most, LONG_WORD) + 1;
  });
}

function roomFor(columns: number[], needs: number[]): number {
  return columns.reduce((sum, at) => sum + (needs[at] ?? 0), 0);
}

/** The columns of each piece. The first is in them all, since it names the rows. */
function piecesOf(needs: number[]): number[][] {
  let piece = [0];
  const pieces = [piece];
  for (let at = 1; at < needs.length; at++) {
    if (roomFor([...piece, at], needs) > ROOM.close) pieces.push((piece = [0]));
    piece.push(at);
  }
  return pieces;
}

function pieceOf(node: Table, columns: number[], isClose: boolean, state: ChapterState): Markup {
  const row = ({ children }: TableRow, heads: boolean): Markup => {
    const cells = columns.map((at) => {
      const content = children[at]?.children ?? [];
      const scope = heads && !content.every(isBlank) ? 'col' : undefined;
      const classes = [node.align?.[at], longestWord(children[at]) > LONG_WORD && 'long-word'];
      const attributes = { class: classes.filter(Boolean).join(' ') || undefined, scope };
      return x(scope ? 'th' : 'td', attributes, state.all(content));
    });
    return x('tr', {}, cells);
  };
  const [first] = node.children;
  const head = first && !node.data?.headless ? x('thead', [row(first, true)]) : undefined;
  const body = node.children.slice(head ? 1 : 0).map((it) => row(it, false));
  const whole = x('table', { class: isClose ? 'close' : undefined }, head, x('tbody', {}, body));
  return x('div', { class: 'table' }, whole);
}

/** An e-reader's page doesn't scroll sideways, so a table too wide for it is set in pieces. */
export function table(node: Table, state: ChapterState): Markup {
  const needs = needsOf(node);
  const isClose = roomFor([...needs.keys()], needs) > ROOM.usual;
  return x(
    null,
    piecesOf(needs).map((columns) => pieceOf(node, columns, isClose, state)),
  );
}
