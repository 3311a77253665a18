import type { Component, Context } from '../../../kit/components/component.ts';
import { words } from '../../../kit/components/props.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { reasonOf } from '../../../kit/engine/verdict.ts';
import type { Inputs } from '../../../kit/input/inputs.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import type { NamedRoll } from '../engine/named-roll.ts';
import { objectionTo } from '../engine/play.ts';
import { inputsText } from '../examples/schema.ts';
import { isOnlyKind, noSuchInput } from '../lookup.ts';

export const ROLL_PROPS = { roll: words, with: inputsText.default({}) };

/** In a book with no game the prop can only have been forgotten, and the error should say so. */
export function chosenBy(prop: string): Component['chosen'] {
  return (props, rules) => props.includes(prop) || isOnlyKind(rules);
}

export function checkInputs(roll: NamedRoll, given: Inputs, context: Context): void {
  const stray = noSuchInput(roll, Object.keys(given));
  if (stray) context.refuse(stray.message, stray.fix);
  const reason = reasonOf(objectionTo(roll, given));
  if (reason) context.refuse(reason, 'Choose a number in that range, or widen the input.');
}

/** The roll, once it is sure that `given` are inputs that it can have. */
export function rollNamed(id: string, given: Inputs, context: Context): NamedRoll {
  const { rolls = {} } = context.rules;
  const known = Object.keys(rolls);
  const fix = known.length > 0 ? suggest(id, known) : 'Name it under "rolls:" in any frontmatter.';
  const roll = byId(rolls, id) ?? context.refuse(`There is no roll "${id}".`, fix);
  checkInputs(roll, given, context);
  return roll;
}
