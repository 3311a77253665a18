import type { CardDie } from '../../../kit/engine/card-dice.ts';
import type { Circumstances } from '../../duality/engine/circumstances.ts';
import type { Condition } from './table.ts';

/** A place in the party. The first, unless given. */
interface Personal {
  who?: number;
}

export interface RollMove extends Circumstances, Personal {
  do: 'roll';
  /** Characters who help, and pay for it. They add to `helpers`. */
  helpedBy?: number[];
  /** The conditions of whoever the roll is against. */
  target?: Condition[];
  /** An attack gives a Hidden roller away. */
  attack?: boolean;
  /** A temporary condition of the roller's, which a success ends. */
  clears?: Condition;
}

/** The first roller starts it and pays. Without `pick`, the better result is taken. */
export interface TagTeamMove {
  do: 'tag-team';
  rolls: [RollMove, RollMove];
  pick?: 0 | 1;
}

/** An adversary attacks `who`. */
export interface GmAttackMove
  extends Personal, Pick<Circumstances, 'modifier' | 'advantage' | 'disadvantage'> {
  do: 'gm-attack';
  evasion: number;
}

/** Damage, or any other dice. */
export interface DiceMove {
  do: 'roll-dice';
  sides: CardDie;
  count?: number;
  modifier?: number;
  keep?: 'highest' | 'lowest';
  critical?: boolean;
}

export interface DamageMove extends Personal {
  do: 'take-damage';
  amount: number;
  armor?: boolean;
  resistant?: boolean;
  immune?: boolean;
}

export const REST_MOVES = ['wounds', 'stress', 'armor', 'prepare', 'project'] as const;
export type RestChoice = (typeof REST_MOVES)[number];

export interface RestMove {
  do: 'rest';
  length: 'short' | 'long';
  /** Those of each character, in the party's order. */
  moves: RestChoice[][];
}

export const DEATH_MOVES = ['blaze-of-glory', 'avoid-death', 'risk-it-all'] as const;

export interface DeathMove extends Personal {
  do: (typeof DEATH_MOVES)[number];
  /** For Risk It All: how much goes to Stress before HP take their share. */
  stress?: number;
}

export const ADJUSTED = ['hope', 'stress', 'hp', 'fear'] as const;

/** Whatever else the story does: a potion, a snare, Fear spent on a move. */
export interface AdjustMove extends Personal, Partial<Record<(typeof ADJUSTED)[number], number>> {
  do: 'adjust';
  gain?: Condition[];
  lose?: Condition[];
}

export type Move =
  | RollMove
  | TagTeamMove
  | GmAttackMove
  | DiceMove
  | DamageMove
  | RestMove
  | DeathMove
  | AdjustMove
  | ({ do: 'mark-stress'; amount: number } & Personal)
  | ({ do: 'hope-feature' } & Personal)
  | { do: 'level-up' | 'new-night' };

/** A target's conditions are sources of advantage and disadvantage like any other. */
export function against<Call extends Circumstances>(
  call: Call,
  target: readonly Condition[] = [],
): Call {
  return {
    ...call,
    advantage: (call.advantage ?? 0) + Number(target.includes('vulnerable')),
    disadvantage: (call.disadvantage ?? 0) + Number(target.includes('hidden')),
  };
}

export function circumstancesOf(move: RollMove): Circumstances {
  const helpers = (move.helpers ?? 0) + (move.helpedBy?.length ?? 0);
  return { ...against(move, move.target), helpers };
}
