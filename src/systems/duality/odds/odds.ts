import Fraction from 'fraction.js';
import { waysOf, type Distribution } from '../../../kit/odds/distribution.ts';
import { succeeds, type Duality } from '../engine/outcome.ts';

export interface Ending {
  total: number;
  with: Duality;
}

/** Every way that a roll can end, out of `of`, as the library gives it. */
export interface Odds {
  endings: (Ending & { ways: bigint })[];
  of: bigint;
}

export interface Chances {
  critical: Fraction;
  hope: Fraction;
  fear: Fraction;
  /** These need a Difficulty. A critical counts as a success, and as none of the four below. */
  success?: Fraction;
  successWithHope?: Fraction;
  successWithFear?: Fraction;
  failureWithHope?: Fraction;
  failureWithFear?: Fraction;
}

const ENDINGS: Record<Duality, Record<number, Ending>> = { critical: {}, hope: {}, fear: {} };

/** The one object for this ending, so that a distribution adds up its ways. */
export function endingOf(total: number, duality: Duality): Ending {
  return (ENDINGS[duality][total] ??= { total, with: duality });
}

export function oddsOf(endings: Distribution<Ending>): Odds {
  return { endings: [...endings].map(([it, ways]) => ({ ...it, ways })), of: waysOf(endings) };
}

export function chanceOf(odds: Odds, holds: (ending: Ending) => boolean): Fraction {
  const ways = odds.endings.reduce((sum, it) => (holds(it) ? sum + it.ways : sum), 0n);
  return new Fraction(ways, odds.of);
}

export function chanceOfSuccess(odds: Odds, difficulty: number): Fraction {
  return chanceOf(odds, (it) => succeeds(it.total, it.with, difficulty));
}

export function chancesOf(odds: Odds, difficulty?: number): Chances {
  const [critical, hope, fear] = [
    chanceOf(odds, (it) => it.with === 'critical'),
    chanceOf(odds, (it) => it.with === 'hope'),
    chanceOf(odds, (it) => it.with === 'fear'),
  ];
  if (difficulty === undefined) return { critical, hope, fear };
  const outcome = (duality: Duality, success: boolean): Fraction =>
    chanceOf(
      odds,
      (it) => it.with === duality && succeeds(it.total, duality, difficulty) === success,
    );
  return {
    critical,
    hope,
    fear,
    success: chanceOfSuccess(odds, difficulty),
    successWithHope: outcome('hope', true),
    successWithFear: outcome('fear', true),
    failureWithHope: outcome('hope', false),
    failureWithFear: outcome('fear', false),
  };
}

/** The spread of totals, lowest first. */
export function totalsOf(odds: Odds): { total: number; chance: Fraction }[] {
  return [...new Set(odds.endings.map((it) => it.total))]
    .sort((one, other) => one - other)
    .map((total) => ({ total, chance: chanceOf(odds, (it) => it.total === total) }));
}
