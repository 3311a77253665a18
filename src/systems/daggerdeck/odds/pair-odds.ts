import { countRound } from '../../../kit/engine/card-dice.ts';
import { isKing, type Card } from '../../../kit/engine/cards.ts';
import type { Distribution } from '../../../kit/odds/distribution.ts';
import { KINDS, pileOf, type Counts, type Origin } from '../../duality/odds/kinds.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { RollMove } from '../engine/moves.ts';
import { readLayout, type Step } from '../engine/pair.ts';
import { DUALITIES } from '../../duality/engine/outcome.ts';
import { once } from '../../../kit/odds/counting.ts';
import { endingOf, type Ending } from '../../duality/odds/odds.ts';
import type { Gone } from '../../duality/odds/bonus-odds.ts';

/** The pair's endings when it takes just these faces out of the deck. */
export interface PairCase {
  gone: Gone[];
  key: string;
  endings: Distribution<Ending>;
}

/** The card that a step is known to count as. Unknown for a drawn card or a King's stand-in. */
export function knownCard(step: Step): Card | undefined {
  return step.from === 'hand' ? step.cards.find((card) => !isKing(card)) : undefined;
}

interface Branch {
  gone: Gone[];
  next: (Branch | undefined)[];
  /** By sum and duality. A pair has few enough draws for these to stay exact. */
  ways: Float64Array;
}

const MOST_SUM = 24;

/**
 * Fills the layout with every kind of card that it could get, and has the engine read each.
 * `origins` has one entry for each unknown step. Without `tracksFaces` there is just one case.
 */
export function pairCases(
  rules: HouseRules,
  move: RollMove,
  layout: readonly Step[],
  draws: { counts: Counts; origins: readonly Origin[]; tracksFaces: boolean },
): PairCase[] {
  const { die } = rules.core.advantage;
  const cards = layout.map((step) => knownCard(step) ?? 'JOKER');
  const unknown = layout.flatMap((step, at) => (knownCard(step) ? [] : [at]));
  // Hole cards are set apart before any hands are gathered, so they are counted first.
  const order = draws.origins
    .map((origin, at) => ({ origin, step: unknown[at] ?? 0 }))
    .sort((one, other) => Number(one.origin === 'gathered') - Number(other.origin === 'gathered'));
  const taken = [new Int8Array(KINDS.length), new Int8Array(KINDS.length)] as const;
  const faces = KINDS.map((card) => countRound(card, die));

  const branches = new Map<string, Branch>();
  const branchFor = (gone: Gone[]): Branch =>
    once(
      branches,
      gone
        .map((it) => `${it.pile}:${it.face}`)
        .sort()
        .join(),
      () => ({
        gone,
        next: [],
        ways: new Float64Array((MOST_SUM + 1) * DUALITIES.length),
      }),
    );

  const fill = (depth: number, branch: Branch, ways: number): void => {
    const draw = order[depth];
    if (!draw) {
      const reading = readLayout(rules, move, cards);
      const at = reading.sum * DUALITIES.length + DUALITIES.indexOf(reading.with);
      branch.ways[at] = (branch.ways[at] ?? 0) + ways;
      return;
    }
    const pile = pileOf(draw.origin);
    const [counts, used] = [draws.counts[draw.origin], taken[pile]];
    for (let kind = 0; kind < KINDS.length; kind++) {
      const already = used[kind] ?? 0;
      const left = (counts[kind] ?? 0) - already;
      if (left <= 0) continue;
      const face = faces[kind] ?? 0;
      const next = draws.tracksFaces
        ? (branch.next[face * 2 + pile] ??= branchFor([...branch.gone, { pile, face }]))
        : branch;
      cards[draw.step] = KINDS[kind] ?? 'JOKER';
      used[kind] = already + 1;
      fill(depth + 1, next, ways * left);
      used[kind] = already;
    }
  };
  fill(0, branchFor([]), 1);

  return [...branches].flatMap(([key, branch]) => {
    const endings = new Map<Ending, bigint>();
    branch.ways.forEach((ways, at) => {
      const duality = DUALITIES[at % DUALITIES.length];
      const total = Math.floor(at / DUALITIES.length);
      if (ways > 0 && duality) endings.set(endingOf(total, duality), BigInt(ways));
    });
    return endings.size > 0 ? [{ gone: branch.gone, key, endings }] : [];
  });
}
