import { expect, test } from 'vitest';
import { isRed } from '../../../../src/kit/engine/cards.ts';
import { houseRules } from '../../../../src/systems/daggerdeck/engine/house-rules.ts';
import { legalRolls } from '../../../../src/systems/daggerdeck/engine/legal-rolls.ts';
import { sampleTable } from '../../../../src/systems/daggerdeck/examples/sample.ts';
import { RULES } from '../../../built-in-rules.ts';

test.each(['three-roll-draw', 'five-roll-draw'])(
  'a first hand of %s holds both colors, and can use its twist',
  (game) => {
    const { rules } = houseRules(RULES, { game, twists: ['double-hope'] });
    for (let seed = 0; seed < 4000; seed += 100) {
      const table = sampleTable(rules, seed);
      expect(new Set(table.seats[0].hand.map(isRed)).size).toBe(2);
      expect(legalRolls(rules, table).map((roll) => roll.do)).toContain('play-double');
    }
  },
);
