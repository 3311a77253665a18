import type { Place, Problem } from '../input/problem.ts';

/** A change within one line. It counts from the line's end, since a page may indent its example. */
export interface Rewrite {
  line: number;
  /** How many characters follow the old value on its line. */
  fromEnd: number;
  old: string;
  replacement: string;
}

/** An expectation that the rules have made false. */
export interface Stale extends Problem {
  cause: 'false-example';
  example: Place & { title: string };
  /** Absent where no new value would mend it, as when the move itself is now refused. */
  rewrite?: Rewrite;
}

export function isStale(problem: Problem): problem is Stale {
  return problem.cause === 'false-example';
}
