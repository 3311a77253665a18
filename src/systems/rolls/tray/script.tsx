import { rollDice } from '../engine/roll-dice.ts';
import { TRAY, type RandomTable, type Rollable, type TablesProps } from '../tables/random-table.ts';
import { rollTable, type Asked, type TableRoll } from '../tables/roll-table.ts';
import { toldDice, toldTable } from '../tables/tell.ts';
import { button, element, totalChip } from './elements.ts';
import { wakeTable, type LiveTable } from './live-table.ts';
import { chance, thrown } from './throws.ts';
import { makeTray } from './tray.ts';
import { say } from './words/index.ts';

const tables = new Map<string, RandomTable>();
const onPage = new Map<string, LiveTable>();
const results: HTMLElement[] = [];

const tray = makeTray(() => {
  for (const table of onPage.values()) table.show([]);
  for (const result of results) result.replaceChildren();
});

function showLedTo(roll: TableRoll): void {
  for (const next of roll.next) {
    if ('stopped' in next) continue;
    onPage.get(next.table.id)?.show([next]);
    showLedTo(next);
  }
}

function rollOn(table: RandomTable, asked: Asked[]): void {
  const [rolls, readings] = thrown((thrower) =>
    asked.map((it) => rollTable(table, { thrower, chance, tables }, it)),
  );
  rolls.forEach(showLedTo);
  onPage.get(table.id)?.show(rolls);
  tray.add(
    rolls.flatMap((it) => toldTable(it)),
    readings,
  );
}

function wakeWords(holder: HTMLElement, rolls: Rollable): void {
  const words = holder.textContent;
  const result = element('span', 'words-result');
  const roll = (): void => {
    if ('table' in rolls) {
      const table = tables.get(rolls.table);
      return table && rollOn(table, [{}]);
    }
    const [rolled, readings] = thrown((thrower) => rollDice(rolls.formula, {}, thrower));
    result.replaceChildren(' ', totalChip(rolled.value));
    tray.add([{ depth: 0, said: [{ words: toldDice(rolls.dice, rolled) }] }], readings);
  };
  const label = 'table' in rolls ? say('rollOn', { title: words }) : say('roll', { dice: words });
  holder.replaceChildren(button('roll-words', words, roll, label), result);
  results.push(result);
}

for (const holder of document.querySelectorAll<HTMLElement>(`[data-script=${TRAY}]`)) {
  const props = JSON.parse(holder.dataset['props'] ?? '{}') as Partial<TablesProps>;
  const { tables: own = [], elsewhere = [] } = props;
  for (const table of [...own, ...elsewhere]) tables.set(table.id, table);
  for (const table of own)
    onPage.set(
      table.id,
      wakeTable(holder, table, own.length > 1, (asked) => rollOn(table, asked)),
    );
  if (own.length === 0) wakeWords(holder, props as Rollable);
}
