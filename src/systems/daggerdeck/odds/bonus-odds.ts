import { countRound } from '../../../kit/engine/card-dice.ts';
import { bonusOf, type Edge } from '../../duality/engine/circumstances.ts';
import { bestFaces } from '../../../kit/odds/counting.ts';
import type { Gone } from './pair-odds.ts';
import { KINDS, pileOf, type Counts, type Origin } from './supply.ts';

/** Ways for each face of a die, as `[face, ways]`. */
export type FaceWays = [face: number, ways: bigint][];

/** How many cards of an origin show each face. Index 0 is unused. */
export function countFaces(kinds: readonly number[], die: number): number[] {
  const faces = Array.from({ length: die + 1 }, () => 0);
  KINDS.forEach((card, kind) => {
    const face = countRound(card, die);
    faces[face] = (faces[face] ?? 0) + (kinds[kind] ?? 0);
  });
  return faces;
}

/** The cards that follow the pair. */
export interface Sideways {
  edge: Edge;
  /** The roller's card and the GM's, where they are drawn. Each covers the one before. */
  drawn: Origin[];
  /** The card on top, where it isn't drawn from this deck. */
  top?: FaceWays;
  helpers: Origin[];
}

/** The ways to each bonus, for a deck that the pair has taken `gone` from. */
export function bonusWays(
  faces: Counts,
  gone: readonly Gone[],
  { edge, drawn, top, helpers }: Sideways,
): Map<number, bigint> {
  const die = faces.unseen.length - 1;
  const taken = [...gone];
  const leftBetween = (origin: Origin, lowest: number, highest: number): number => {
    let left = 0;
    for (let face = lowest; face <= highest; face++) left += faces[origin][face] ?? 0;
    for (const { pile, face } of taken) {
      if (pile === pileOf(origin) && face >= lowest && face <= highest) left--;
    }
    return left;
  };

  const helpersUpTo = (face: number): bigint => {
    const helped: [number, number] = [0, 0];
    let ways = 1n;
    for (const origin of helpers) {
      ways *= BigInt(Math.max(0, leftBetween(origin, 1, face) - helped[pileOf(origin)]++));
    }
    return ways;
  };

  const bonuses = new Map<number, bigint>();
  const draw = (depth: number, last: number, ways: bigint): void => {
    const origin = drawn[depth];
    if (origin) {
      for (let face = 1; face <= die; face++) {
        const left = leftBetween(origin, face, face);
        if (left <= 0) continue;
        taken.push({ pile: pileOf(origin), face });
        draw(depth + 1, face, ways * BigInt(left));
        taken.pop();
      }
      return;
    }
    const helped: FaceWays = helpers.length > 0 ? bestFaces(die, helpersUpTo) : [[0, 1n]];
    for (const [own, ownWays] of top ?? [[last, 1n]]) {
      for (const [best, bestWays] of helped) {
        const bonus = bonusOf(edge, own, best);
        bonuses.set(bonus, (bonuses.get(bonus) ?? 0n) + ways * ownWays * bestWays);
      }
    }
  };
  draw(0, 0, 1n);
  return bonuses;
}
