import { bonusOf, edgeOf, modifierOf, type Circumstances } from '../engine/circumstances.ts';
import { DUALITY_SIDES, readDice } from '../engine/outcome.ts';
import type { CoreRules } from '../engine/rules.ts';
import { bestFaces } from '../../../kit/odds/counting.ts';
import { Endings, type Odds } from './odds.ts';

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, at) => at + 1);
}

/** The Duality Dice, which every game of cards is measured against. */
export function diceOdds(core: CoreRules, roll: Circumstances = {}): Odds {
  const { die } = core.advantage;
  const edge = edgeOf(roll);
  const bonuses = new Map<number, bigint>();
  const helped = bestFaces(die, (face) => BigInt(face) ** BigInt(roll.helpers ?? 0));
  for (const own of edge === 0 ? [0] : facesOf(die)) {
    for (const [best, ways] of helped) {
      const bonus = modifierOf(roll) + bonusOf(edge, own, best);
      bonuses.set(bonus, (bonuses.get(bonus) ?? 0n) + ways);
    }
  }

  const endings = new Endings();
  for (const hope of facesOf(DUALITY_SIDES)) {
    for (const fear of facesOf(DUALITY_SIDES)) {
      for (const [bonus, ways] of bonuses)
        endings.add(hope + fear + bonus, readDice(hope, fear), ways);
    }
  }
  return endings.odds();
}
