import { RANKS, type Rank, type SuitName } from '../../../kit/engine/cards.ts';
import type { AnyGame } from '../../../kit/engine/rule-set.ts';

export const FOE_RULES = ['all', 'bosses', 'none'] as const;
export type FoeRule = (typeof FOE_RULES)[number];

export interface AttackKind {
  /** As the book prints it: "Strength melee". */
  name: string;
  /** What a square of the map calls it. */
  short: string;
  /** Whether it deals damage, unless a turn says otherwise. */
  damages: boolean;
}

export interface MomentumGame extends AnyGame {
  system: 'momentum-deck';
  attacks: Record<string, AttackKind>;
  /** The key of the attack that each suit favors. */
  suits: Record<SuitName, string>;
  /** The bonus of a rank (`K`) or of a run of ranks (`2-6`). */
  faces: Record<string, number>;
  /** `damage` is against a creature immune to criticals. `reshuffle` counts Aces. */
  aces: { damage: number; reshuffle: number };
  /** Which foes draw. */
  foes: FoeRule;
  /** The size that a battle map starts at. */
  map: { columns: number; rows: number };
}

/** The ranks that a key of `faces` covers. None, if it isn't a rank or a rising run. */
export function ranksOf(key: string): Rank[] {
  const ends = key.split(/[-–]/).map((end) => RANKS.indexOf(end.trim().toUpperCase() as Rank));
  const [from = -1, to = from] = ends;
  return from < 0 || ends.length > 2 ? [] : RANKS.slice(from, to + 1);
}

declare module '../../../kit/engine/rule-set.ts' {
  interface Games {
    'momentum-deck': MomentumGame;
  }
}
