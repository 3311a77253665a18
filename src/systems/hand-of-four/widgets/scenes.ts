import type { Foe, Move } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import type { Character } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';

export type Scene = 'chase' | 'fight';

/** Who the reader plays with, and against. `foes` counts each of the game's benchmarks. */
export interface Cast {
  party: number;
  foes: Record<string, number>;
}

export const CHARACTERS: readonly Character[] = [
  { name: 'Fighter', specialty: 'spades' },
  { name: 'Thief', specialty: 'clubs' },
  { name: 'Priest', specialty: 'hearts' },
  { name: 'Mage', specialty: 'diamonds' },
];

const ZONES = ['the gate', 'the yard', 'the tower'];

/** Two of the weakest foe, and one of the next. */
export function firstCast({ peril }: HandOfFourGame): Cast {
  const kinds = Object.entries(peril.foes).sort(([, one], [, other]) => one - other);
  const foes = Object.fromEntries(kinds.map(([name], at) => [name, Math.max(0, 2 - at)]));
  return { party: 2, foes };
}

export function openingMove(game: HandOfFourGame, scene: Scene, cast: Cast): Move {
  if (scene === 'chase') return { do: 'start-chase' };
  const foes = Object.entries(cast.foes).flatMap(([kind, count]) =>
    Array.from({ length: count }, (_, at): Foe => ({
      name: capitalized(count > 1 ? `${kind} ${at + 1}` : kind),
      peril: game.peril.foes[kind] ?? 0,
      zone: 1,
    })),
  );
  return { do: 'start-combat', foes, zones: ZONES };
}
