import { combined, die, uniform } from '../../../kit/odds/distribution.ts';
import { bonusOf, edgeOf, modifierOf, type Circumstances } from '../engine/circumstances.ts';
import { DUALITY_SIDES, readDice } from '../engine/outcome.ts';
import type { CoreRules } from '../engine/rules.ts';
import { bestFaces } from '../../../kit/odds/counting.ts';
import { endingOf, oddsOf, type Odds } from './odds.ts';

/** The Duality Dice, which every game of cards is measured against. */
export function diceOdds(core: CoreRules, roll: Circumstances = {}): Odds {
  const sides = core.advantage.die;
  const edge = edgeOf(roll);
  const own = edge === 0 ? uniform([0]) : die(sides);
  const helped = bestFaces(sides, (face) => BigInt(face) ** BigInt(roll.helpers ?? 0));
  const bonus = combined(own, helped, (face, best) => modifierOf(roll) + bonusOf(edge, face, best));
  const pair = combined(die(DUALITY_SIDES), die(DUALITY_SIDES), (hope, fear) =>
    endingOf(hope + fear, readDice(hope, fear)),
  );
  return oddsOf(combined(pair, bonus, (it, more) => endingOf(it.total + more, it.with)));
}
