import type { RandomTable, Row } from '../tables/random-table.ts';
import type { Asked } from '../tables/roll-table.ts';
import { cellsOf } from './cells.ts';
import { button, element } from './elements.ts';
import type { Roll } from './handover.ts';
import { label } from './label.ts';

/** Columns with no names are told apart from a name and its description by their length. */
const SHORT = 40;

function hasChoices({ columns, rows }: RandomTable): boolean {
  const isShort = (row: Row): boolean =>
    row.results.flat().join('').length < (SHORT * columns.length) / 2;
  return columns.length > 1 && (columns.every(Boolean) || rows.every(isShort));
}

function chancesToggle(holder: HTMLElement, table: RandomTable): HTMLElement {
  const figures = table.rows.map((it) => element('small', 'row-chance', ' ', it.chance));
  const toggle = button('quiet', label('chances'), () => {
    const shows = toggle.getAttribute('aria-pressed') !== 'true';
    toggle.setAttribute('aria-pressed', String(shows));
    for (const [at, row] of table.rows.entries()) {
      if (shows) cellsOf(holder, table, row)[0]?.append(figures[at] ?? '');
      else figures[at]?.remove();
    }
  });
  toggle.setAttribute('aria-pressed', 'false');
  return toggle;
}

/** Puts a table's buttons above it, and gives the place for its result. */
export function tableButtons(
  holder: HTMLElement,
  table: RandomTable,
  named: boolean,
  roll: Roll,
): HTMLElement {
  const { id, title, columns } = table;
  const dice = table.dice?.written ?? '';
  const result = element('div', 'table-result');
  const field = Object.assign(element('input', ''), { type: 'number', value: '0' });
  const rollFor = (asked: Asked[]) => (): void => {
    const modifier = Math.trunc(field.valueAsNumber) || 0;
    roll(
      { table: id },
      result,
      asked.map((it) => ({ ...it, modifier })),
    );
  };
  const name = label(dice ? 'rollDiceOn' : 'drawOn', { dice, title });
  const words = named ? name : label(dice ? 'roll' : 'draw', { dice });
  const bar = element('div', 'table-buttons', button('roll-table', words, rollFor([{}]), name));
  const each = columns.map((_, column) => ({ column }));
  if (hasChoices(table)) bar.append(button('quiet', label('eachColumn'), rollFor(each)));
  // The chances were counted with nothing added.
  bar.append(
    table.modified ? element('label', '', label('modifier'), field) : chancesToggle(holder, table),
  );
  if (dice) for (const row of table.rows) cellsOf(holder, table, row)[0]?.classList.add('row-key');
  holder.before(element('div', 'table-roller', bar, result));
  return result;
}
