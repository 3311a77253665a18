/* Rolls on a table as plain JSON, for the command line and the library alike. */

import type { Card } from '../../../kit/engine/cards.ts';
import { seededRandom } from '../../../kit/engine/piles.ts';
import { byChance } from '../engine/roll-dice.ts';
import type { RandomTable } from './random-table.ts';
import { rollTable, type TableRoll } from './roll-table.ts';
import { saidText, toldTable } from './tell.ts';

export interface TableReport {
  table: string;
  total?: number;
  card?: Card;
  /** Null if the roll fell in a gap. */
  key: string | null;
  results: string[];
  /** The tables that it led to. */
  next: (TableReport | { table: string; stopped: 'loop' | 'limit' })[];
  /** All of that, in words. */
  text: string;
}

function reportOf(roll: TableRoll): TableReport {
  const { table, total, card, row, results, next } = roll;
  const lines = toldTable(roll).map(
    ({ depth, heading, said }) =>
      '  '.repeat(depth) + [heading, saidText(said)].filter(Boolean).join('  '),
  );
  return {
    table: table.title,
    total,
    card,
    key: row?.key ?? null,
    results: results.map((it) => saidText(it.said)),
    next: next.map((it) => ('stopped' in it ? { ...it, table: it.table.title } : reportOf(it))),
    text: lines.join('\n'),
  };
}

/** `all` are the tables that its results may lead to. */
export function rollOnTable(
  table: RandomTable,
  all: readonly RandomTable[],
  { seed, times = 1, modifier }: { seed: number; times?: number; modifier?: number },
): TableReport[] {
  const { thrower } = byChance(seededRandom(seed));
  const tables = new Map(all.map((it) => [it.id, it]));
  return Array.from({ length: times }, () =>
    reportOf(rollTable(table, { thrower, tables }, { modifier })),
  );
}
