/* Only makes the buttons. The tray's script does the rolling, and is ten times the size. */

import { BUTTONS, TRAY, type Rollable, type TablesProps } from '../tables/random-table.ts';
import { button, element } from './elements.ts';
import type { PageTable, Roll, TrayScript } from './handover.ts';
import { label } from './label.ts';
import { tableButtons } from './table-buttons.ts';

const { src } = document.currentScript as HTMLScriptElement;
const tables = new Map<string, PageTable>();
let loading: Promise<Roll | undefined> | undefined;

function load(): Promise<Roll | undefined> {
  return (loading ??= new Promise((done) => {
    const script: TrayScript = element('script', '');
    script.src = src.replace(`${BUTTONS}.js`, `${TRAY}.js`);
    script.onload = () => done(script.start?.(tables));
    script.onerror = () => done((loading = undefined));
    document.head.append(script);
  }));
}

const roll: Roll = (rolls, result, asked) =>
  void load().then((loaded) =>
    loaded ? loaded(rolls, result, asked) : result.replaceChildren(' ', label('notLoaded')),
  );

function wakeWords(holder: HTMLElement, rolls: Rollable): void {
  const words = holder.textContent;
  const result = element('span', 'words-result');
  const name = label('table' in rolls ? 'rollOn' : 'roll', { title: words, dice: words });
  holder.replaceChildren(
    button('roll-words', words, () => roll(rolls, result), name),
    result,
  );
}

for (const holder of document.querySelectorAll<HTMLElement>(`[data-script=${BUTTONS}]`)) {
  const props = JSON.parse(holder.dataset['props'] ?? '{}') as Partial<TablesProps>;
  const { tables: own = [], elsewhere = [] } = props;
  for (const table of elsewhere) tables.set(table.id, { table });
  for (const table of own) {
    const result = tableButtons(holder, table, own.length > 1, roll);
    tables.set(table.id, { table, shown: { holder, result } });
  }
  if (own.length === 0) wakeWords(holder, props as Rollable);
}

// A page with a widget has spent its budget for script, so there the tray waits for a first roll.
if (!document.querySelector(`[data-script]:not([data-script=${BUTTONS}])`)) void load();
