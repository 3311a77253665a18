import { randomInt } from 'node:crypto';
import { makeRolls, type NamedRoll, type RollReport } from '../../src/exports/rolls.ts';
import { loadTables } from '../../src/exports/tables.ts';
import { bookFolder } from '../book-folder.ts';
import { printable } from '../report.ts';
import { askedRoll, headingOf, rollsOfBook, type Asked } from '../rolls/asked-roll.ts';
import { rollingTable, tableSummary } from '../rolls/tables.ts';
import { EXIT, WrongUsage, type ExitCode } from '../usage.ts';

export interface RollOptions extends Asked {
  seed?: number;
  times: number;
  table?: string;
  list?: boolean;
  json?: boolean;
}

function rollLine({ total, outcome, text, also, dice, cards }: RollReport): string {
  const shown = [
    ...Object.entries(dice).map(([name, { faces }]) => ({ name, pieces: faces.join(' ') })),
    ...Object.entries(cards).map(([name, drawn]) => ({ name, pieces: drawn.join(' ') })),
  ];
  const pieces = shown.map((it) => (shown.length > 1 ? `${it.name}: ${it.pieces}` : it.pieces));
  const result = [outcome, ...also].filter(Boolean).join(', ');
  return [total, `[${pieces.join('; ')}]`, result, text].filter((it) => it === 0 || it).join('  ');
}

function summaryOf({ id, title, inputs, dice, cards, outcomes }: NamedRoll): object {
  const written = (groups: NamedRoll['dice']): object =>
    Object.fromEntries(groups.map((it) => [it.name, it.written]));
  const names = outcomes.map((it) => it.name);
  return { id, title, inputs, dice: written(dice), cards: written(cards), outcomes: names };
}

async function listing({ book, json }: RollOptions): Promise<string> {
  const rolls = Object.values(await rollsOfBook(book));
  const tables = await loadTables(bookFolder(book));
  if (json)
    return JSON.stringify(
      { rolls: rolls.map(summaryOf), tables: tables.map(tableSummary) },
      null,
      2,
    );
  const lines = rolls.map(({ id, title, inputs }) => {
    const ranges = inputs.map(({ name, from, to }) => `${name}=${from}..${to}`);
    return `  --roll ${id}${ranges.length > 0 ? ` --with ${ranges.join()}` : ''}   ${title}`;
  });
  const tableLines = tables.map(
    ({ title, dice, page }) =>
      `  --table ${JSON.stringify(title)}   ${dice?.written ?? 'a card'}, in ${page}`,
  );
  const lists = [
    ['Rolls', ...lines],
    ['Tables', ...tableLines],
  ].filter((it) => it.length > 1);
  return (
    lists.map((it) => it.join('\n')).join('\n\n') ||
    'This book has no named rolls and no random tables.'
  );
}

async function rolling(options: RollOptions): Promise<string> {
  const { seed = randomInt(2 ** 31), times, json } = options;
  if (options.table !== undefined) return rollingTable(options.table, { ...options, seed });
  const asked = await askedRoll(options);
  const made = makeRolls(asked, { seed, times, with: options.with });
  if (!made.ok) throw new WrongUsage(made.reason);
  if (json) return JSON.stringify(made.rolls, null, 2);
  const heading = options.roll === undefined ? [] : [headingOf(asked, options.with)];
  return [...heading, ...made.rolls.map(rollLine)].join('\n');
}

export async function roll(options: RollOptions): Promise<ExitCode> {
  const asked = [options.dice, options.roll, options.table, options.list].filter(
    (it) => it !== undefined,
  );
  if (asked.length !== 1)
    throw new WrongUsage(
      'Give one thing to roll: notation such as 2d6+1, --roll ID, --table TITLE or --list.',
    );
  console.log(printable(await (options.list ? listing(options) : rolling(options))));
  return EXIT.success;
}
