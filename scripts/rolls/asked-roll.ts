import { loadRules } from '../../src/book/load-rules.ts';
import { parseRoll, type Inputs, type NamedRoll } from '../../src/exports/rolls.ts';
import { byId } from '../../src/kit/engine/rule-set.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { suggest } from '../../src/kit/input/suggest.ts';
import { bookFolder } from '../book-folder.ts';
import { WrongUsage } from '../usage.ts';

export interface Asked {
  book?: string;
  dice?: string;
  roll?: string;
  with?: Inputs;
}

export async function rollsOfBook(book: string | undefined): Promise<Record<string, NamedRoll>> {
  const { rules, problems } = await loadRules(bookFolder(book));
  if (!rules) throw new ProblemsFound(problems);
  return rules.rolls ?? {};
}

function notated(dice: string): NamedRoll {
  const parsed = parseRoll(dice);
  if (parsed.ok) return parsed.roll;
  const { column, message, fix } = parsed;
  const pointer = dice.length > 70 ? '' : `\n\n  ${dice}\n  ${'^'.padStart(column)}\n`;
  throw new WrongUsage(`At column ${column}: ${message}${pointer}\n${fix}`);
}

/** The notation or the named roll that a command's flags ask for. */
export async function askedRoll({
  book,
  dice,
  roll: id = '',
  ...asked
}: Asked): Promise<NamedRoll> {
  if (dice !== undefined && (id || asked.with))
    throw new WrongUsage('Give either dice notation, or --roll and its --with.');
  if (dice !== undefined) return notated(dice);
  const rolls = await rollsOfBook(book);
  const roll = byId(rolls, id);
  if (!roll)
    throw new WrongUsage(`This book has no roll "${id}". ${suggest(id, Object.keys(rolls))}`);
  const names = roll.inputs.map((it) => it.name);
  const stray = Object.keys(asked.with ?? {}).find((name) => !names.includes(name));
  if (stray) throw new WrongUsage(`"${id}" has no input "${stray}". ${suggest(stray, names)}`);
  return roll;
}

/** "Make a move, with stat=2". An input that wasn't given is shown at its start. */
export function headingOf({ title, inputs }: NamedRoll, given: Inputs = {}): string {
  const settings = inputs.map(({ name, start }) => `${name}=${byId(given, name) ?? start}`);
  return settings.length > 0 ? `${title}, with ${settings.join(', ')}` : title;
}
