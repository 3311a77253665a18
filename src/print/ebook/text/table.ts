import type { Table } from 'mdast';
import { say } from '../words/index.ts';
import { lineOf, stopped, type Reading } from './line.ts';

/** A row to a line, each cell after its column's name. Columns lined up by spaces can't be heard. */
export function tableText(table: Table, reading: Reading): string {
  const rows = table.children.map((row) =>
    row.children.map((cell) => lineOf(cell.children, reading).replaceAll('\n', ' ')),
  );
  const heads = table.data?.headless ? [] : (rows.shift() ?? []);
  const columns = heads.filter(Boolean);
  if (columns.length > 0 && !rows.flat().some(Boolean)) return say('emptyTable', { columns });

  const lines = rows.map((row) => {
    if (!row.some(Boolean)) return say('emptyRow');
    const cells = row.flatMap((text, at) => {
      const label = heads[at]?.replace(/:$/, '');
      if (label) return say('labelled', { label, text: text || say('emptyCell') });
      return text || [];
    });
    return cells.map(stopped).join(' ');
  });
  const count = rows.length;
  return [say('table', { count }), ...lines, say('endOf', { box: 'table' })].join('\n');
}
