import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import type { NamedRoll } from '../engine/named-roll.ts';

export function byName(all: readonly { name: string; written: string }[]): Record<string, string> {
  return Object.fromEntries(all.map(({ name, written }) => [name, written]));
}

function asWritten({ title, inputs, dice, cards, deck, total, outcomes, also }: NamedRoll): {
  title: string;
} {
  const ranges = inputs.map(({ name, from, to }) => ({ name, written: `${from}..${to}` }));
  const [only] = dice;
  const roll = {
    title,
    input: byName(ranges),
    dice: only?.name === 'dice' && dice.length === 1 ? only.written : byName(dice),
    ...(cards.length > 0 && { cards: byName(cards), deck }),
    ...(total && { total: total.written }),
    outcome: byName(outcomes),
    also: byName(also),
  };
  return roll;
}

export function rollsAsWritten({ rolls = {} }: RuleSet): Record<string, { title: string }> {
  return Object.fromEntries(Object.values(rolls).map((roll) => [roll.id, asWritten(roll)]));
}
