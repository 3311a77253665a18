import type { PageTable, Roll, TrayScript } from '../buttons/handover.ts';
import { rollDice } from '../engine/roll-dice.ts';
import { rollTable, type Asked, type TableRoll } from '../tables/roll-table.ts';
import { toldDice, toldTable } from '../tables/tell.ts';
import { showRolls, totalChip } from './results.ts';
import { chance, thrown } from './throws.ts';
import { makeTray } from './tray.ts';

function start(onPage: Map<string, PageTable>): Roll {
  const tables = new Map([...onPage].map(([id, it]) => [id, it.table]));
  const tray = makeTray(() => {
    for (const it of onPage.values()) showRolls(it, []);
    for (const it of document.querySelectorAll('.words-result')) it.replaceChildren();
  });

  function showLedTo(roll: TableRoll): void {
    for (const next of roll.next) {
      if ('stopped' in next) continue;
      showRolls(onPage.get(next.table.id), [next]);
      showLedTo(next);
    }
  }

  function rollOn(id: string, asked: Asked[]): void {
    const table = tables.get(id);
    if (!table) return;
    const [rolls, readings] = thrown((thrower) =>
      asked.map((it) => rollTable(table, { thrower, chance, tables }, it)),
    );
    rolls.forEach(showLedTo);
    showRolls(onPage.get(id), rolls);
    tray.add(
      rolls.flatMap((it) => toldTable(it)),
      readings,
    );
  }

  return (rolls, result, asked = [{}]) => {
    if ('table' in rolls) {
      const top = (): number => result.parentElement?.getBoundingClientRect().top ?? 0;
      const before = top();
      result.replaceChildren();
      rollOn(rolls.table, asked);
      // The result of a table further up would push the button from under the thumb.
      return scrollBy({ top: top() - before, behavior: 'instant' });
    }
    const [rolled, readings] = thrown((thrower) => rollDice(rolls.formula, {}, thrower));
    result.replaceChildren(' ', totalChip(rolled.value));
    tray.add([{ depth: 0, said: [{ words: toldDice(rolls.dice, rolled) }] }], readings);
  };
}

(document.currentScript as TrayScript).start = start;
