import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { headline, type Headline } from '../../../kit/odds/headline.ts';
import { inputsOf } from '../engine/named-roll.ts';
import { chancesOfOutcomes, oddsOfRoll } from './roll-odds.ts';
import { say } from './words/index.ts';

/** Each outcome of each roll that can be counted, with its inputs at their start. */
export function headlines({ rolls = {} }: RuleSet): Headline[] {
  return Object.values(rolls).flatMap((roll) => {
    const odds = oddsOfRoll(roll);
    if (odds.samples) return [];
    const { outcomes, also } = chancesOfOutcomes(roll, odds);
    const inputs = roll.inputs.map(({ label, start }) => say.message('input', { label, start }));
    const setting = Object.values(inputsOf(roll)).join();
    return [...outcomes, ...also].flatMap(({ outcome: { name }, chance }) => {
      const label = say('headline', { title: roll.title, name, inputs, count: inputs.length });
      return headline(`rolls/${roll.id}/${setting}/${name}`, label, chance);
    });
  });
}
