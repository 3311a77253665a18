import type { RuleSet } from '../../kit/engine/rule-set.ts';
import { suggest } from '../../kit/input/suggest.ts';
import type { NamedRoll } from './engine/named-roll.ts';

/** True of a book that has rolls and no game, where whatever is rolled must be one of them. */
export function isOnlyKind({ rolls, games }: RuleSet): boolean {
  return rolls !== undefined && Object.keys(games).length === 0;
}

/** The first of `names` that isn't one of the roll's inputs, with its error for the author. */
export function noSuchInput(
  { id, inputs }: NamedRoll,
  names: readonly string[],
): { name: string; message: string; fix: string } | undefined {
  const known = inputs.map((it) => it.name);
  const name = names.find((it) => !known.includes(it));
  if (name === undefined) return undefined;
  return { name, message: `The roll "${id}" has no input "${name}".`, fix: suggest(name, known) };
}
