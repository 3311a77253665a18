import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../../src/kit/engine/cards.ts';
import { houseRules } from '../../../src/systems/daggerdeck/engine/house-rules.ts';
import { undealtTable } from '../../../src/systems/daggerdeck/engine/setup.ts';
import { viewOf } from '../../../src/systems/daggerdeck/engine/view.ts';
import { oddsOfRoll } from '../../../src/systems/daggerdeck/odds/roll-odds.ts';
import { rollOdds } from '../../../src/systems/duality-dice/odds/chances.ts';
import { chanceOf } from '../../../src/systems/duality/odds/odds.ts';
import { RULES } from '../../built-in-rules.ts';

const spread = (odds) =>
  odds.endings
    .map((it) => `${it.total} ${it.with} ${chanceOf(odds, (one) => one === it).toFraction()}`)
    .sort();

test('a roll from cards has the odds of the card game with no hand, to the last card', () => {
  const dice = { core: RULES.core, game: RULES.games['duality-dice'] };
  const { rules } = houseRules(RULES, { game: 'simple-rolls' });
  const few = fc.integer({ min: 0, max: 2 });
  const call = fc.record({ modifier: few, advantage: few, disadvantage: few, helpers: few });
  const shuffled = fc.shuffledSubarray([...PACK], { minLength: PACK.length });
  const left = fc.oneof(fc.nat(5), fc.nat(PACK.length));
  fc.assert(
    fc.property(shuffled, left, call, (cards, size, roll) => {
      const piles = { deck: cards.slice(0, size), discard: cards.slice(size) };
      const table = undealtTable(rules, {}, 0);
      Object.assign(table.stocks[0], piles);
      expect(spread(rollOdds(dice, { source: 'cards', ...piles }, roll))).toEqual(
        spread(oddsOfRoll(rules, viewOf(rules, table, 0), { do: 'roll', ...roll })),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
