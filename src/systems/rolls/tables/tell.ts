/* A roll in words, for the site and the command line alike. */

import { cardName } from '../../../kit/engine/card-names.ts';
import type { Rolled } from '../engine/roll-dice.ts';
import type { Said, TableRoll } from './roll-table.ts';
import { say } from './words/index.ts';

export interface ToldLine {
  /** How many tables led to this one. */
  depth: number;
  /** "Weather (2d6: 3 + 4 = 7)". */
  heading?: string;
  said: Said[];
}

export function numberText(value: number): string {
  return String(value).replace('-', '−');
}

/** "2d6+1: 4 + 3 + 1 = 8". Faces that the sum hides, such as dropped ones, follow it. */
export function toldDice(dice: string, rolled: Rolled, modifier = 0): string {
  const added = modifier ? ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}` : '';
  const [working, total] = [rolled.working + added, numberText(rolled.value + modifier)];
  const sum = working === total ? total : say('sum', { working, total });
  const hides = rolled.dice.some((it) => !it.kept || it.throws.length > 1 || 'hits' in it);
  const faces = {
    each: rolled.dice.flatMap((it) => it.throws.map(({ face }) => numberText(face))),
  };
  return say('landed', { dice, sum: hides ? say('thrown', { sum, faces }) : sum });
}

/** A line for the roll, and one for each table that it led to. */
export function toldTable(roll: TableRoll, depth = 0): ToldLine[] {
  const { table, column, rolled, total = 0, card, row, results } = roll;
  const landed = rolled
    ? toldDice(table.dice?.written ?? '', rolled, total - rolled.value)
    : cardName(card ?? 'JOKER');
  const name = (column !== undefined && table.columns[column]) || table.title;
  const title = name.replace(` (${table.dice?.written})`, '');
  const said = results.flatMap(({ name, said }, at): Said[] => [
    { words: (at > 0 ? ' · ' : '') + (name && results.length > 1 ? say('named', { name }) : '') },
    ...said,
  ]);
  return [
    {
      depth,
      heading: say('heading', { title, landed }),
      said: row ? said : [{ words: say('gap') }],
    },
    ...roll.next.flatMap((it): ToldLine[] => {
      if (!('stopped' in it)) return toldTable(it, depth + 1);
      const { title } = it.table;
      const words = it.stopped === 'loop' ? say('loop', { title }) : say('limit', { title });
      return [{ depth: depth + 1, said: [{ words }] }];
    }),
  ];
}

/** "1d4 [3] wolves". */
export function saidText(said: readonly Said[]): string {
  return said
    .map(({ words, rolled }) => (rolled ? `${words} [${numberText(rolled.value)}]` : words))
    .join('');
}
