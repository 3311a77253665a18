import { cardName } from '../../../kit/engine/card-names.ts';
import { seededRandom } from '../../../kit/engine/piles.ts';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { detoursOf, readingOf } from '../card-dice/reading.ts';
import { USE_CARDS } from '../card-dice/setting.ts';
import { byCards } from '../card-dice/thrower.ts';
import { say } from '../card-dice/words/index.ts';
import { byChance, type Thrower } from '../engine/roll-dice.ts';
import { element } from '../buttons/elements.ts';

const MOST_READINGS = 100;

export const chance = byChance(seededRandom(freshSeed())).thrower;

/** What `roll` gives, with dice or with cards, and how any cards were read. */
export function thrown<Result>(roll: (thrower: Thrower) => Result): [Result, string[]] {
  if (!USE_CARDS.isOn()) return [roll(chance), []];
  const cards = byCards(chance);
  const result = roll(cards.thrower);
  const readings = cards.thrown
    .slice(0, MOST_READINGS)
    .map((it) => readingOf(it, cardName).join(''));
  return [result, [...readings, ...detoursOf(cards.thrown)]];
}

export function cardSwitch(): HTMLElement {
  const box = Object.assign(element('input', ''), { type: 'checkbox', checked: USE_CARDS.isOn() });
  box.setAttribute('role', 'switch');
  box.addEventListener('change', () => USE_CARDS.set(box.checked));
  USE_CARDS.watch(() => (box.checked = USE_CARDS.isOn()));
  return element('label', '', box, say('switch'));
}
