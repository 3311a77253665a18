import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { cardsOf, type Group, type NamedRoll } from '../engine/named-roll.ts';
import { byName } from '../schema/as-written.ts';

/** What had no name of its own in the frontmatter needs none in a path. */
function groups(all: Group[], unnamed: string): unknown {
  // A number can be spelled out, or take a unit.
  const named = Object.fromEntries(
    all.map(({ name, written, formula }) => [
      name,
      formula.is === 'number' ? formula.value : written,
    ]),
  );
  return all.length > 1 || (all[0] && all[0].name !== unnamed) ? named : named[unnamed];
}

function valuesOf({ title, inputs, dice, cards, deck, total, outcomes, also }: NamedRoll): object {
  const { packs, jokers, values } = deck;
  return {
    title,
    inputs: Object.fromEntries(inputs.map(({ name, ...input }) => [name, input])),
    dice: groups(dice, 'dice'),
    ...(cards.length > 0 && {
      cards: groups(cards, 'cards'),
      deck: { packs, jokers, values, size: cardsOf(deck).length },
    }),
    total: total?.written,
    outcomes: byName(outcomes),
    also: byName(also),
  };
}

export function rollValues({ rolls = {} }: RuleSet): Record<string, object> {
  return Object.fromEntries(Object.values(rolls).map((roll) => [roll.id, valuesOf(roll)]));
}
