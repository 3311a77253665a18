import type { Foe, Move } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import type { Character, Table } from '../engine/table.ts';
import { say } from './words/index.ts';

/** What the widget can set up for the reader to play. */
export const ENCOUNTERS = ['chase', 'fight'] as const;
export type Encounter = (typeof ENCOUNTERS)[number];

/** Who the reader plays with, and against. `foes` counts each of the game's benchmarks. */
export interface Cast {
  party: number;
  foes: Record<string, number>;
}

/** Each of the ready-made characters has one. */
export const SPECIALTIES = ['spades', 'clubs', 'hearts', 'diamonds'] as const;

const ZONES = ['gate', 'yard', 'tower'];

/** Two of the weakest foe, and one of the next. */
export function firstCast({ peril }: HandOfFourGame): Cast {
  const kinds = Object.entries(peril.foes).sort(([, one], [, other]) => one - other);
  const foes = Object.fromEntries(kinds.map(([name], at) => [name, Math.max(0, 2 - at)]));
  return { party: 2, foes };
}

export function partyOf({ party }: Cast): Character[] {
  return SPECIALTIES.slice(0, party).map((specialty) => ({
    name: say('character', { specialty }),
    specialty,
  }));
}

/** After a fight there is none, until the reader starts one. */
export function encounterAt({ chase, fight }: Table): Encounter | undefined {
  return fight ? 'fight' : chase && 'chase';
}

export function openingMove(game: HandOfFourGame, encounter: Encounter, cast: Cast): Move {
  if (encounter === 'chase') return { do: 'start-chase' };
  const foes = Object.entries(cast.foes).flatMap(([kind, count]) =>
    Array.from({ length: count }, (_, at): Foe => ({
      name: say('foe', { kind, several: count > 1, number: at + 1 }),
      peril: game.peril.foes[kind] ?? 0,
      zone: 1,
    })),
  );
  return { do: 'start-combat', foes, zones: ZONES.map((zone) => say('zone', { zone })) };
}
