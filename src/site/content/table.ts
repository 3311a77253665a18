import type { Table, TableCell, TableRow } from 'mdast';
import { tag, type Markup, type Around } from './markup.ts';
import { wordsOf } from './words.ts';
import { say } from '../words/index.ts';

/** A cell of more letters than this is a sentence, and needs room to be read as one. */
const SENTENCE = 36;

/** It stands in a frame that scrolls sideways, which a keyboard has to be able to reach. */
export function table(node: Table, around: Around): Markup {
  const cell = (it: TableCell, column: number, heads: boolean): Markup => {
    const words = wordsOf(it);
    const classes = [node.align?.[column], words.length > SENTENCE && 'sentence'];
    const className = classes.filter(Boolean).join(' ') || undefined;
    const children = around.all(it.children);
    return heads && words
      ? tag('th', { className, scope: 'col' }, ...children)
      : tag('td', { className }, ...children);
  };
  const row = (it: TableRow, heads: boolean): Markup =>
    tag('tr', {}, ...it.children.map((each, column) => cell(each, column, heads)));

  const [first, ...rest] = node.children;
  const head = node.data?.headless || !first ? [] : [tag('thead', {}, row(first, true))];
  const rows = (head.length > 0 ? rest : node.children).map((it) => row(it, false));
  const body = { ...tag('tbody', {}), children: rows };
  const ariaLabel = around.heading ? say('tableNamed', { heading: around.heading }) : say('table');
  const frame = { className: 'table-frame', role: 'group', ariaLabel, tabIndex: 0 };
  return tag('div', frame, tag('table', {}, ...head, body));
}
