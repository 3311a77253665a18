import { id as idSchema } from '../../../kit/components/rule-fields.ts';
import { hasErrors, hint, type Problem } from '../../../kit/input/problem.ts';
import { nearest } from '../../../kit/input/suggest.ts';
import { isKeyed, keysAt, within, type Located } from '../../../kit/input/yaml.ts';
import type { Listed } from '../../../kit/system.ts';
import { proveRoll } from './prove.ts';
import { readRoll, rollSchema } from './read-roll.ts';
import { Reader } from './reader.ts';

const KEYS = Object.keys(rollSchema.shape).filter((key) => key !== 'title');

function isRoll(value: unknown): boolean {
  if (typeof value === 'string') return /^[\d ({]*[dwк][\d%f[(]/i.test(value);
  return isKeyed(value) && Object.keys(value).some((key) => nearest(key, KEYS));
}

/** The named rolls of one page, each proven. Another program's `rolls` is left alone. */
export function readRolls(source: Located): { listed: Listed[]; problems: Problem[] } {
  if (!isKeyed(source.value) || !Object.values(source.value).some(isRoll)) {
    const fix = 'Give each roll an id and its dice, like rolls: { move: { dice: 2d6 } }.';
    const message = '"rolls" holds no named rolls here, so it is ignored.';
    return { listed: [], problems: [hint(source.placeOf([]), 'ignored-key', message, fix)] };
  }
  const problems: Problem[] = [];
  const listed = keysAt(source, []).map((id): Listed => {
    const reader = new Reader(within(source, id));
    const fix = idSchema.safeParse(id).error?.issues[0]?.message;
    const roll = fix
      ? reader.refuse([], `"${id}" can't be a roll's id.`, fix)
      : readRoll(id, reader);
    const found = roll ? proveRoll(roll, reader.source) : reader.problems;
    problems.push(...found);
    return { id, rule: hasErrors(found) ? undefined : roll };
  });
  return { listed, problems };
}
