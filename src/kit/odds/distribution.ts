import Fraction from 'fraction.js';

/**
 * The ways to each outcome. Counts stay whole, and division comes last. Outcomes are told apart as
 * a map's keys are, so equal ones must be one value: a number, a word, or a shared object.
 */
export type Distribution<Outcome> = ReadonlyMap<Outcome, bigint>;

/** For a count that is quicker by hand than by composing. */
export function addWays<Outcome>(to: Map<Outcome, bigint>, outcome: Outcome, ways: bigint): void {
  if (ways > 0n) to.set(outcome, (to.get(outcome) ?? 0n) + ways);
}

export function summed<Outcome>(
  cases: Iterable<readonly [Outcome, bigint]>,
): Distribution<Outcome> {
  const all = new Map<Outcome, bigint>();
  for (const [outcome, ways] of cases) addWays(all, outcome, ways);
  return all;
}

/** Each as likely as the next: a die's faces, or a deck's cards. */
export function uniform<Outcome>(outcomes: readonly Outcome[]): Distribution<Outcome> {
  return summed(outcomes.map((outcome) => [outcome, 1n]));
}

export function die(sides: number): Distribution<number> {
  return uniform(Array.from({ length: sides }, (_, at) => at + 1));
}

export function waysOf(distribution: Distribution<unknown>): bigint {
  return [...distribution.values()].reduce((sum, ways) => sum + ways, 0n);
}

export function mapped<From, To>(
  distribution: Distribution<From>,
  read: (outcome: From) => To,
): Distribution<To> {
  return summed([...distribution].map(([outcome, ways]) => [read(outcome), ways]));
}

/** Two things that don't bear on each other, read together. */
export function combined<One, Other, To>(
  one: Distribution<One>,
  other: Distribution<Other>,
  read: (first: One, second: Other) => To,
): Distribution<To> {
  const all = new Map<To, bigint>();
  for (const [first, some] of one) {
    for (const [second, more] of other) addWays(all, read(first, second), some * more);
  }
  return all;
}

/** One thing, and then another that depends on it. An outcome that leads nowhere is left out. */
export function chained<From, To>(
  distribution: Distribution<From>,
  next: (outcome: From) => Distribution<To>,
): Distribution<To> {
  const cases = [...distribution].flatMap(([outcome, ways]) => {
    const then = next(outcome);
    return then.size > 0 ? [{ then, ways, of: waysOf(then) }] : [];
  });
  if (cases.length === 1 && cases[0]) return cases[0].then;
  const common = cases.reduce((least, { of }) => new Fraction(least).lcm(of).n, 1n);
  const all = new Map<To, bigint>();
  for (const { then, ways, of } of cases) {
    const scale = (ways * common) / of;
    for (const [outcome, some] of then) addWays(all, outcome, some * scale);
  }
  return all;
}

/** `amountOf` gives whole numbers. */
export function meanOf<Outcome>(
  distribution: Distribution<Outcome>,
  amountOf: (outcome: Outcome) => number,
): Fraction {
  let sum = 0n;
  for (const [outcome, ways] of distribution) sum += BigInt(amountOf(outcome)) * ways;
  return new Fraction(sum, waysOf(distribution));
}

export function chanceThat<Outcome>(
  distribution: Distribution<Outcome>,
  holds: (outcome: Outcome) => boolean,
): Fraction {
  let sum = 0n;
  for (const [outcome, ways] of distribution) if (holds(outcome)) sum += ways;
  return new Fraction(sum, waysOf(distribution));
}
