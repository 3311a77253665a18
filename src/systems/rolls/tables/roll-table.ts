import type { Card } from '../../../kit/engine/cards.ts';
import { rollDice, type Rolled, type Thrower } from '../engine/roll-dice.ts';
import { TABLE_LIMITS, type Part, type RandomTable, type Row } from './random-table.ts';

/** A run of a result's words, with what its dice came to. */
export interface Said {
  words: string;
  rolled?: Rolled;
}

export interface TableRoll {
  table: RandomTable;
  /** The one column that this roll was for. Without it, the whole row. */
  column?: number;
  rolled?: Rolled;
  /** With any modifier. */
  total?: number;
  card?: Card;
  /** Absent if the roll fell in a gap. */
  row?: Row;
  results: { name: string; said: Said[] }[];
  /** The tables that its result leads to. One is `stopped` by a loop, or by the limit. */
  next: (TableRoll | { table: RandomTable; stopped: 'loop' | 'limit' })[];
}

export interface Rolling {
  thrower: Thrower;
  /** Picks a table's card, where `thrower` would read a die from cards. */
  chance?: Thrower;
  tables: ReadonlyMap<string, RandomTable>;
}

export interface Asked {
  column?: number;
  modifier?: number;
}

function landed(
  table: RandomTable,
  { thrower, chance = thrower }: Rolling,
  modifier: number,
): Partial<TableRoll> {
  const { dice, rows } = table;
  if (!dice) {
    const pack = rows.flatMap((row) => (row.cards ?? []).map((card) => ({ card, row })));
    return pack[chance({ kind: 'own', faces: pack.map((_, at) => at) })] ?? {};
  }
  const rolled = rollDice(dice.formula, {}, thrower);
  const total = rolled.value + modifier;
  const ends = rows.flatMap((row) => row.spans.flatMap(({ from, to }) => [from, to]));
  // A modifier that takes the roll off the table gives its first or last row.
  const read = modifier ? Math.min(Math.max(...ends), Math.max(Math.min(...ends), total)) : total;
  const row = rows.find((it) => it.spans.some(({ from, to }) => read >= from && read <= to));
  return { rolled, total, row };
}

/** Rolls on a table, then the dice in its result, then the tables that the result links to. */
export function rollTable(first: RandomTable, rolling: Rolling, asked: Asked = {}): TableRoll {
  const { thrower, tables } = rolling;
  let followed = 0;

  function roll(table: RandomTable, above: string[], { column, modifier = 0 }: Asked): TableRoll {
    const landing = landed(table, rolling, modifier);
    const path = [...above, table.id];
    const ledTo: RandomTable[] = [];
    const say = (part: Part): Said => {
      if (typeof part === 'string') return { words: part };
      const { words, rolls } = part;
      if ('dice' in rolls) return { words, rolled: rollDice(rolls.formula, {}, thrower) };
      const linked = tables.get(rolls.table);
      if (linked) ledTo.push(linked);
      return { words };
    };
    const results = (landing.row?.results ?? []).flatMap((parts, at) =>
      parts.length > 0 && at === (column ?? at)
        ? { name: table.columns[at] ?? '', said: parts.map(say) }
        : [],
    );
    const next = ledTo.map((it): TableRoll['next'][number] => {
      if (path.includes(it.id)) return { table: it, stopped: 'loop' };
      return ++followed > TABLE_LIMITS.followed
        ? { table: it, stopped: 'limit' }
        : roll(it, path, {});
    });
    return { table, column, ...landing, results, next };
  }
  return roll(first, [], asked);
}
