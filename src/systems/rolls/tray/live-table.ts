import type { RandomTable, Row } from '../tables/random-table.ts';
import type { Asked, TableRoll } from '../tables/roll-table.ts';
import { toldTable } from '../tables/tell.ts';
import { button, element, linesOf } from './elements.ts';
import { say } from './words/index.ts';

/** Columns with no names are told apart from a name and its description by their length. */
const SHORT = 40;

export interface LiveTable {
  /** Marks the rows of these rolls, and says what they gave. With none, it clears the table. */
  show(rolls: TableRoll[]): void;
}

/** A row's key and then its results. A list's item is both. */
function cellsOf(
  holder: HTMLElement,
  { across, columns }: RandomTable,
  { at: [down, along] }: Row,
): (Element | undefined)[] {
  const rows = holder.querySelector('table')?.rows;
  if (holder.matches('ol') || !rows) return [holder.children[down]];
  return Array.from({ length: columns.length + 1 }, (_, at) =>
    across ? rows[down + at]?.cells[along] : rows[down]?.cells[along + at],
  );
}

function hasChoices({ columns, rows }: RandomTable): boolean {
  const isShort = (row: Row): boolean =>
    row.results.flat().join('').length < (SHORT * columns.length) / 2;
  return columns.length > 1 && (columns.every(Boolean) || rows.every(isShort));
}

function chancesToggle(holder: HTMLElement, table: RandomTable): HTMLElement {
  const figures = table.rows.map((it) => element('small', 'row-chance', ' ', it.chance));
  const toggle = button('quiet', say('chances'), () => {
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

/** Puts a table's buttons above it. `roll` makes one roll for each thing asked. */
export function wakeTable(
  holder: HTMLElement,
  table: RandomTable,
  named: boolean,
  roll: (asked: Asked[]) => void,
): LiveTable {
  const { title, columns } = table;
  const dice = table.dice?.written;
  const field = Object.assign(element('input', ''), { type: 'number', value: '0' });
  const rollFor = (asked: Asked[]) => (): void => {
    const { top } = bar.getBoundingClientRect();
    roll(asked.map((it) => ({ ...it, modifier: Math.trunc(field.valueAsNumber) || 0 })));
    // The result of a table further up would push the buttons from under the thumb.
    scrollBy({ top: bar.getBoundingClientRect().top - top, behavior: 'instant' });
  };
  const label = dice ? say('rollDiceOn', { dice, title }) : say('drawOn', { title });
  const short = dice ? say('roll', { dice }) : say('draw');
  const bar: HTMLElement = element(
    'div',
    'table-buttons',
    button('roll-table', named ? label : short, rollFor([{}]), label),
  );
  if (hasChoices(table))
    bar.append(
      button('quiet', say('eachColumn'), rollFor(columns.map((_, column) => ({ column })))),
    );
  // The chances were counted with nothing added.
  bar.append(
    table.modified ? element('label', '', say('modifier'), field) : chancesToggle(holder, table),
  );
  const result = element('div', 'table-result');
  holder.before(element('div', 'table-roller', bar, result));

  let marked: (Element | undefined)[] = [];
  return {
    show(rolls) {
      for (const cell of marked) cell?.removeAttribute('aria-current');
      marked = rolls.flatMap(({ row, column }) =>
        (row ? cellsOf(holder, table, row) : []).filter(
          (_, at) => at === 0 || at - 1 === (column ?? at - 1),
        ),
      );
      for (const cell of marked) cell?.setAttribute('aria-current', 'true');
      result.replaceChildren(...linesOf(rolls.flatMap((it) => toldTable(it))));
    },
  };
}
