import { looseName } from '../../src/book/names.ts';
import { rollOnTable, type RandomTable } from '../../src/exports/rolls.ts';
import { loadTables } from '../../src/exports/tables.ts';
import { suggest } from '../../src/kit/input/suggest.ts';
import { bookFolder } from '../book-folder.ts';
import { WrongUsage } from '../usage.ts';
import type { Asked } from './asked-roll.ts';

export function tableSummary({ id, page, title, dice, columns, rows }: RandomTable): object {
  const listed = rows.flatMap(({ key, spans, cards }): object[] =>
    cards ? [{ key, cards }] : spans,
  );
  return { id, page, title, dice: dice?.written ?? null, columns, rows: listed };
}

/** By its id, its title, or else a part of its title. */
function tableNamed(name: string, tables: RandomTable[]): RandomTable {
  const loose = looseName(name);
  const tests = [
    (it: RandomTable) => it.id === name || it.title === name,
    (it: RandomTable) => looseName(it.title) === loose,
    (it: RandomTable) => loose !== '' && looseName(it.title).includes(loose),
  ];
  const [table, ...others] = tests.map((it) => tables.filter(it)).find((it) => it.length > 0) ?? [];
  if (!table) {
    const fix =
      tables.length > 0
        ? suggest(
            name,
            tables.map((it) => it.title),
          )
        : 'It has none.';
    throw new WrongUsage(`This book has no random table "${name}". ${fix}`);
  }
  if (others.length === 0) return table;
  const choices = [table, ...others].map((it) => `  --table ${it.id}   ${it.title}`);
  throw new WrongUsage(`"${name}" could be any of these tables.\n${choices.join('\n')}`);
}

export async function rollingTable(
  name: string,
  options: Asked & { seed: number; times: number; json?: boolean },
): Promise<string> {
  const all = await loadTables(bookFolder(options.book));
  const table = tableNamed(name, all);
  const { modifier, ...others } = options.with ?? {};
  if (Object.keys(others).length > 0 || (modifier !== undefined && !table.dice))
    throw new WrongUsage('A table of dice takes only --with modifier=N, and one of cards nothing.');
  const rolls = rollOnTable(table, all, { ...options, modifier });
  return options.json ? JSON.stringify(rolls, null, 2) : rolls.map((it) => it.text).join('\n');
}
