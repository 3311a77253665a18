import { element } from '../buttons/elements.ts';
import type { PageTable } from '../buttons/handover.ts';
import type { TableRoll } from '../tables/roll-table.ts';
import { numberText, toldTable, type ToldLine } from '../tables/tell.ts';
import { cellsOf } from '../buttons/cells.ts';

export function totalChip(total: number): HTMLElement {
  return element('b', 'rolled-total', numberText(total));
}

export function linesOf(lines: readonly ToldLine[]): HTMLElement[] {
  return lines.map(({ depth, heading, said }) => {
    const words = said.flatMap(({ words, rolled }) =>
      rolled ? [words, ' ', totalChip(rolled.value)] : words,
    );
    const head = heading ? [element('small', '', heading), ' '] : [];
    return element('span', depth > 0 ? 'told led-to' : 'told', ...head, ...words, ' ');
  });
}

/** Marks the rows of these rolls, and says what they gave. With none, it clears the table. */
export function showRolls(onPage: PageTable | undefined, rolls: TableRoll[]): void {
  if (!onPage?.shown) return;
  const {
    table,
    shown: { holder, result },
  } = onPage;
  for (const row of table.rows) {
    const landed = rolls.filter((it) => it.row === row);
    for (const [at, cell] of cellsOf(holder, table, row).entries()) {
      if (landed.some(({ column = at - 1 }) => at === 0 || column === at - 1))
        cell?.setAttribute('aria-current', 'true');
      else cell?.removeAttribute('aria-current');
    }
  }
  result.replaceChildren(...linesOf(rolls.flatMap((it) => toldTable(it))));
}
