import { PACK, type Card, type Rank, type SuitName } from '../../../kit/engine/cards.ts';
import type { AnyGame } from '../../../kit/engine/rule-set.ts';

export interface HandOfFourGame extends AnyGame {
  system: 'hand-of-four';
  hand: number;
  /** In each person's pack. */
  jokers: number;
  /** `usual` is the value of a check that names nothing. */
  targets: { usual: number; mighty: number };
  royals: Rank[];
  /** How far a card of one's own suit may move a total. */
  specialty: number;
  suits: Record<SuitName, { name: string; covers: string }>;
  /** The successes that a chase needs, and how many of them a boon is worth. */
  chase: { successes: number; boon: number };
  /** The GM's hand in a fight is `hand` plus the foes' peril, and at most `most`. */
  gm: { hand: number; most: number };
  /** `foes` are benchmarks, by name. */
  peril: { most: number; foes: Record<string, number> };
  /** A zone's width, in feet. */
  zone: number;
  /** A hit does `base` less its total, or `least`. A critical multiplies that by `critical`. */
  damage: { base: number; least: number; critical: number };
}

/** One person's cards. */
export function packOf({ jokers }: HandOfFourGame): Card[] {
  return [...PACK, ...Array.from({ length: jokers }, (): Card => 'JOKER')];
}

export function gmHandSize({ gm }: HandOfFourGame, perils: readonly number[]): number {
  return Math.min(
    gm.most,
    perils.reduce((sum, peril) => sum + peril, gm.hand),
  );
}

export function damageOf({ damage }: HandOfFourGame, total: number, critical: boolean): number {
  return Math.max(damage.least, damage.base - total) * (critical ? damage.critical : 1);
}

declare module '../../../kit/engine/rule-set.ts' {
  interface Games {
    'hand-of-four': HandOfFourGame;
  }
}
