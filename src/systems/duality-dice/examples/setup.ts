import { PACK } from '../../../kit/engine/cards.ts';
import type { DiceRules } from '../engine/rules.ts';
import { newCharacter, type Character, type Table } from '../engine/table.ts';
import { seededRandom } from '../../../kit/engine/piles.ts';
import type { Path } from '../../../kit/input/yaml.ts';
import { startingAmount } from '../../duality/examples/fields.ts';
import { Impossible } from '../../../kit/examples/player.ts';
import { stackPiles } from '../../../kit/examples/stacking.ts';
import { CHARACTER_KEYS, type DiceExample, type WrittenCharacter } from './schema.ts';

type Counted = Exclude<keyof WrittenCharacter, 'name' | 'thresholds' | 'conditions'>;

function characterOf(rules: DiceRules, written: WrittenCharacter, path: Path): Character {
  const { core, game } = rules;
  const usual = newCharacter(rules);
  const read = (key: Counted, otherwise: number, most: number): number => {
    const amount = written[key] ?? Math.min(otherwise, most);
    if (amount <= most) return amount;
    const message = `"${key}" is ${amount}, which is more than this character can have.`;
    throw new Impossible([...path, key], message, `Make it ${most} or less.`);
  };
  const { name = '', thresholds, conditions = [] } = written;
  if (thresholds && thresholds[0] > thresholds[1]) {
    const message = 'The Major threshold is above the Severe one.';
    throw new Impossible([...path, 'thresholds'], message, 'Write them as [major, severe].');
  }
  const scars = read('scars', 0, core.hope.max);
  const stressSlots = read('stress-slots', usual.stressSlots, game.slots.stress);
  const hpSlots = read('hp-slots', usual.hpSlots, game.slots.hp);
  const hp = read('hp-marked', 0, hpSlots);
  const armorScore = written['armor-score'] ?? written['armor-slots'] ?? 0;
  return newCharacter(rules, {
    ...{ name, thresholds, conditions, scars, stressSlots, hpSlots, hp, armorScore },
    level: read('level', usual.level, game.levels.most),
    hope: read('hope', usual.hope, core.hope.max - scars),
    stress: read('stress', 0, stressSlots),
    armor: read('armor-slots', 0, armorScore),
    state: hp === hpSlots ? 'dying' : 'up',
  });
}

function partyOf(rules: DiceRules, example: DiceExample): Character[] {
  const { party } = example;
  if (!party) return [characterOf(rules, example, [])];
  const stray = CHARACTER_KEYS.find((key) => example[key] !== undefined);
  if (stray) {
    const message = `With a "party", "${stray}" doesn't say whose it is.`;
    throw new Impossible([stray], message, 'Move it to one of the characters.');
  }
  return party.map((written, at) => {
    if (party.findIndex(({ name }) => name === written.name) < at) {
      const message = `Two characters are called "${written.name}".`;
      throw new Impossible(['party', at, 'name'], message, 'Give each a name of their own.');
    }
    return characterOf(rules, written, ['party', at]);
  });
}

export function tableOf(rules: DiceRules, example: DiceExample, seed: number): Table {
  const { deck, discard } = example;
  const source = example.source ?? ((deck ?? discard) ? 'cards' : 'dice');
  if (source === 'dice' && (deck ?? discard)) {
    throw new Impossible(['source'], 'Dice have no deck.', 'Remove this, or the cards.');
  }
  const stacking = {
    pack: PACK,
    deck: { path: ['deck'], cards: deck },
    discard: { path: ['discard'], cards: discard },
    elsewhere: [],
  };
  return {
    ...stackPiles(stacking, seededRandom(seed)),
    source,
    party: partyOf(rules, example),
    fear: startingAmount(rules.core, example, 'fear'),
    shortRests: example['short-rests'] ?? 0,
  };
}
