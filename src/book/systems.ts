import type { Emblem } from '../kit/art/emblems.tsx';
import type { RuleSet } from '../kit/engine/rule-set.ts';
import type { GameSystem, ListSystem, System } from '../kit/system.ts';
import * as listed from '../systems/index.ts';

export const SYSTEMS: readonly System[] = Object.values(listed);
export const GAME_SYSTEMS = SYSTEMS.filter((it): it is GameSystem => 'game' in it);
export const LIST_SYSTEMS = SYSTEMS.filter((it): it is ListSystem => 'readList' in it);

/** A book has one `core` and one kind of `twist`, whichever systems read them. */
export const CORE = GAME_SYSTEMS.find((it) => it.core)?.core;
export const TWISTS = GAME_SYSTEMS.find((it) => it.twists)?.twists;

export function systemOf(game: { system: string }): GameSystem {
  const system = GAME_SYSTEMS.find((it) => it.id === game.system);
  if (!system) throw new RangeError(`There is no system "${game.system}".`);
  return system;
}

/** Those that a book plays. */
export function systemsOf(rules: RuleSet): GameSystem[] {
  return [...new Set(Object.values(rules.games).map(systemOf))];
}

export function emblemOf(rules: RuleSet): Emblem {
  return systemsOf(rules).find((it) => it.emblem)?.emblem ?? 'compass';
}
