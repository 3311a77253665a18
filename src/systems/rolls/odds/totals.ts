import type Fraction from 'fraction.js';
import { numeral } from '../../../kit/engine/words.ts';
import { mapped, waysOf } from '../../../kit/odds/distribution.ts';
import type { RollOdds } from './roll-odds.ts';

/** "7", "12.24". */
export function averageText(mean: Fraction): string {
  return numeral(Number(mean.round(2).toString()));
}

/** Lowest first. */
export function waysToTotals({ endings }: RollOdds): [total: number, ways: bigint][] {
  return [...mapped(endings, (it) => it.total)].sort(([one], [other]) => one - other);
}

/** The totals that are left when at most one roll in `rare` is cut from each end. */
export function usualTotals(odds: RollOdds, rare: bigint): { from: number; to: number } {
  const [all, totals] = [waysOf(odds.endings), waysToTotals(odds)];
  const edge = (inward: typeof totals): number => {
    let passed = 0n;
    return inward.find(([, ways]) => (passed += ways) * rare > all)?.[0] ?? 0;
  };
  return { from: edge(totals), to: edge([...totals].reverse()) };
}
