import Fraction from 'fraction.js';
import { succeeds, type Duality } from '../engine/outcome.ts';

export interface Ending {
  total: number;
  with: Duality;
  ways: bigint;
}

/** Every way that a roll can end, out of `of`. Counts stay whole, and division comes last. */
export interface Odds {
  endings: Ending[];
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

export function chanceThat(odds: Odds, holds: (ending: Ending) => boolean): Fraction {
  const ways = odds.endings.reduce((sum, it) => (holds(it) ? sum + it.ways : sum), 0n);
  return new Fraction(ways, odds.of);
}

export function chanceOfSuccess(odds: Odds, difficulty: number): Fraction {
  return chanceThat(odds, (it) => succeeds(it.total, it.with, difficulty));
}

export function chancesOf(odds: Odds, difficulty?: number): Chances {
  const [critical, hope, fear] = [
    chanceThat(odds, (it) => it.with === 'critical'),
    chanceThat(odds, (it) => it.with === 'hope'),
    chanceThat(odds, (it) => it.with === 'fear'),
  ];
  if (difficulty === undefined) return { critical, hope, fear };
  const outcome = (duality: Duality, success: boolean): Fraction =>
    chanceThat(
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
    .map((total) => ({ total, chance: chanceThat(odds, (it) => it.total === total) }));
}

const DUALITY_CODES: Record<Duality, number> = { critical: 0, hope: 1, fear: 2 };

/** Adds up the ways to each ending. */
export class Endings {
  private readonly found = new Map<number, Ending>();

  add(total: number, duality: Duality, ways: bigint): void {
    const key = total * 3 + DUALITY_CODES[duality];
    const ending = this.found.get(key);
    if (ending) ending.ways += ways;
    else if (ways > 0n) this.found.set(key, { total, with: duality, ways });
  }

  odds(): Odds {
    const endings = [...this.found.values()];
    return { endings, of: endings.reduce((sum, it) => sum + it.ways, 0n) };
  }
}

/** The odds when one of several cases comes up, each as often as its `ways` say. */
export function mixOdds(all: readonly { odds: Odds; ways: bigint }[]): Odds {
  const cases = all.filter(({ odds }) => odds.of > 0n);
  if (cases.length === 1 && cases[0]) return cases[0].odds;
  const common = cases.reduce((least, { odds }) => new Fraction(least).lcm(odds.of).n, 1n);
  const mixed = new Endings();
  for (const { odds, ways } of cases) {
    const scale = (ways * common) / odds.of;
    for (const ending of odds.endings) mixed.add(ending.total, ending.with, ending.ways * scale);
  }
  return mixed.odds();
}
