import { once } from '../../../kit/odds/counting.ts';
import { addWays } from '../../../kit/odds/distribution.ts';
import { ranked, type Pool } from '../engine/pool.ts';
import { wordsOf, type Budget } from './budget.ts';
import { gcd, inLowestTerms, landingsOf, type Landing } from './one-die.ts';
import { valuesAt, type Seen, type Sight, type Sighted } from './sight.ts';

/*
 * A pool is counted face by face, and never roll by roll: for each face in turn, in how many ways
 * can none, one or more of the dice that are left show it? The ways to every sum travel together,
 * as the digits of one huge number, so a shift adds to all the sums at once.
 */

interface Packing {
  /** Of one digit, in hexadecimal places. No count of ways needs more. */
  width: number;
  least: number;
  /** Between one sum and the next that can come up. */
  step: number;
  /** Of a whole packed number. */
  words: number;
  /** How far the digits shift for each sum to grow by this much. */
  shiftOf(more: number): bigint;
}

function packingOf(landings: readonly Landing[], { count, kept }: Pool, budget: Budget): Packing {
  const least = landings.reduce((it, { worth }) => Math.min(it, worth), Infinity);
  const span = landings.reduce((it, { worth }) => Math.max(it, worth - least), 0);
  const step = Number(landings.reduce((it, { worth }) => gcd(it, BigInt(worth - least)), 0n)) || 1;
  const width = (landings.reduce((sum, it) => sum + it.ways, 0n) ** BigInt(count)).toString(
    16,
  ).length;
  const digits = (kept.count * span) / step + 1;
  const words = Math.ceil((digits * width) / 16);
  budget.spend(digits + words * 10);
  return {
    width,
    least,
    step,
    words,
    shiftOf: (more) => BigInt(4 * width * (more / step)),
  };
}

function unpack(
  packed: bigint,
  { width, least, step }: Packing,
  dice: number,
  into: Map<number, bigint>,
): void {
  const text = packed.toString(16);
  for (let end = text.length, sum = least * dice + 0; end > 0; end -= width, sum += step) {
    addWays(into, sum, BigInt(`0x${text.slice(Math.max(0, end - width), end)}`));
  }
}

/** Landings that nothing tells apart are one. Ranks need them in order, so only neighbors join. */
function distinct(pool: Pool, sight: Sight, summed: boolean): Landing[] {
  const all = ranked(landingsOf(pool), pool.kept);
  const joined: Landing[] = [];
  const earlier = new Map<string, Landing>();
  for (const { value, worth, ways } of all) {
    const landing = { value, worth: summed ? worth : 0, ways: 0n };
    const key = `${landing.worth} ${sight.blind || sight.of(landing, 1).id}`;
    if (pool.kept.count < pool.count && !earlier.has(key)) earlier.clear();
    const same = once(earlier, key, () => landing);
    if (same === landing) joined.push(landing);
    same.ways += ways;
  }
  return inLowestTerms(joined);
}

/** With nothing dropped and nothing read, the sums of all the dice are a power of those of one. */
function allSummed(
  landings: readonly Landing[],
  packing: Packing,
  count: number,
  budget: Budget,
): bigint {
  budget.spend(
    packing.words * Math.log2(packing.words + 2) + (landings.length * packing.words) / count / 50,
  );
  return (
    landings.reduce(
      (sum, it) => sum + (it.ways << packing.shiftOf(it.worth - packing.least)),
      0n,
    ) ** BigInt(count)
  );
}

/** The ways for `some` of `left` dice to land so, for each number from none up to `most`. */
function waysToLand(ways: bigint, left: number, most: number): bigint[] {
  const all = [1n];
  for (let some = 0; some < most; some++)
    all.push(((all[some] ?? 0n) * ways * BigInt(left - some)) / BigInt(some + 1));
  return all;
}

function faceByFace(
  landings: readonly Landing[],
  packing: Packing,
  { count, kept }: Pool,
  { sight, alone, budget }: Counting,
): Map<Seen, bigint> {
  // By how many dice have been placed. The last is for all that are kept.
  const fresh = (): Map<Seen, bigint>[] =>
    Array.from({ length: kept.count }, () => new Map<Seen, bigint>());
  let placed = fresh();
  placed[0]?.set(sight.nothing, 1n);
  const done = new Map<Seen, bigint>();
  // A sum is kept as its excess over the least worth so far, so that the numbers stay short.
  let floor = landings[0]?.worth ?? 0;
  let later = landings.reduce((sum, it) => sum + it.ways, 0n);
  const cost =
    2 + (packing.words * (1 + Math.ceil(packing.width / 32))) / (kept.end === 'highest' ? 120 : 40);

  for (const [at, landing] of landings.entries()) {
    later -= landing.ways;
    const closes = alone && landings[at + 1]?.value !== landing.value;
    const whole = closes && landings[at - 1]?.value !== landing.value;
    const drop = packing.shiftOf(Math.max(0, floor - landing.worth));
    floor = Math.min(floor, landing.worth);
    const shift = packing.shiftOf(landing.worth - floor);
    const [next, finished] = [fresh(), new Map<Seen, bigint>()];
    const seenOf: Seen[] = [];
    for (const [before, states] of placed.entries()) {
      if (states.size === 0) continue;
      const [left, wanted] = [count - before, kept.count - before];
      budget.spend(
        (wanted + 1) * (states.size * cost + wordsOf(landing.ways) + packing.width / 16),
      );
      for (const [seen, packed] of states) states.set(seen, packed << (drop * BigInt(before)));
      const ways = waysToLand(landing.ways, left, wanted - 1);
      // Once enough have landed so, the rest may land on this face or on any later one.
      const tooFew =
        ways.reduce((sum, it) => sum * later + it, 0n) * later ** BigInt(left - wanted + 1);
      ways.push((landing.ways + later) ** BigInt(left) - tooFew);
      for (let some = later === 0n ? wanted : 0; some <= wanted; some++) {
        const factor = ways[some] ?? 0n;
        const into = next[before + some] ?? finished;
        // A set that is closed by itself looks the same on every face, so its joins are remembered.
        const more = (seenOf[some] ??= whole
          ? sight.closed(sight.of(landing, some))
          : sight.of(landing, some));
        states.forEach((packed, seen) => {
          const joined = sight.joined(seen, more);
          const sums = shift === 0n ? packed * factor : (packed * factor) << (shift * BigInt(some));
          addWays(into, closes ? sight.closed(joined) : joined, sums);
        });
      }
    }
    const rest = packing.shiftOf((floor - packing.least) * kept.count);
    for (const [seen, packed] of finished) addWays(done, seen, packed << rest);
    placed = next;
  }
  return done;
}

export interface Counting {
  sight: Sight;
  /** False where only readings are wanted, and never the value. */
  summed: boolean;
  /** True if no other dice share its name, so that a set of one value can't grow later. */
  alone: boolean;
  budget: Budget;
}

export function poolOdds(pool: Pool, counting: Counting): Sighted {
  const { sight, summed, budget } = counting;
  const { count, kept } = pool;
  if (kept.count === 0) return new Map([[sight.nothing, new Map([[0, 1n]])]]);
  budget.spend(pool.shape.faces.length * (pool.explodesOn === undefined ? 15 : 200));
  const landings = distinct(pool, sight, summed);
  const packing = packingOf(landings, pool, budget);
  const packed =
    sight.blind && kept.count === count
      ? new Map([[sight.nothing, allSummed(landings, packing, count, budget)]])
      : faceByFace(landings, packing, pool, counting);
  const sighted: Sighted = new Map();
  for (const [seen, sums] of packed) {
    budget.spend(2 + (packing.words * 16) / packing.width + packing.words);
    unpack(sums, packing, kept.count, valuesAt(sighted, seen));
  }
  return sighted;
}
