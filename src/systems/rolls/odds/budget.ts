/** In steps of about a tenth of a microsecond. It counts work and not time, so builds agree. */
export const WORK_LIMIT = 10_000_000;

export class OverBudget extends Error {}

/** Work is paid for before it is done, so a count that is too large stops early. */
export class Budget {
  private left: number;

  constructor(steps = WORK_LIMIT) {
    this.left = steps;
  }

  spend(steps: number): void {
    if ((this.left -= steps) < 0) throw new OverBudget();
  }
}

/** What `count` gives, unless it runs out of budget. */
export function withinBudget<Result>(count: () => Result): Result | undefined {
  try {
    return count();
  } catch (thrown) {
    if (thrown instanceof OverBudget) return undefined;
    throw thrown;
  }
}

/** How many 64-bit words a number has, which is what arithmetic on it costs. */
export function wordsOf(number: bigint): number {
  return Math.ceil(number.toString(16).length / 16);
}
