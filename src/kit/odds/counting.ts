import type { Distribution } from './distribution.ts';

/** The ways to pick `some` of `all`, in any order. */
export function choose(all: number, some: number): bigint {
  if (some < 0 || some > all) return 0n;
  let ways = 1n;
  for (let picked = 0; picked < some; picked++) {
    ways = (ways * BigInt(all - picked)) / BigInt(picked + 1);
  }
  return ways;
}

/** Gives what is kept under `key`, making it only the first time. */
export function once<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = kept.get(key);
  if (value === undefined) kept.set(key, (value = make()));
  return value;
}

/**
 * The ways for each face to be the best of some dice. No dice are a best of 0.
 * `waysUpTo(face)` counts the ways in which none of them is higher than `face`.
 */
export function bestFaces(sides: number, waysUpTo: (face: number) => bigint): Distribution<number> {
  const best = new Map<number, bigint>();
  let below = 0n;
  for (let face = 0; face <= sides; face++) {
    const ways = waysUpTo(face);
    if (ways > below) best.set(face, ways - below);
    below = ways;
  }
  return best;
}
