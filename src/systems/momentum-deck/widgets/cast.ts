import type { Role, Table } from '../engine/table.ts';
import { say } from './words/index.ts';

export interface Fighter {
  name: string;
  role: Role;
}

export interface MomentumProps {
  /** A worked example's table, and those who take a turn in it. */
  table?: Table;
  cast?: Fighter[];
}

const CAST = [
  { name: 'fighter', role: 'player' },
  { name: 'goblin', role: 'foe' },
  { name: 'thief', role: 'player' },
  { name: 'ogre', role: 'boss' },
] as const;

export function castOf({ cast }: MomentumProps): readonly Fighter[] {
  if (!cast?.length) return CAST.map((it) => ({ ...it, name: say(it.name) }));
  return cast.map((it) => ({ ...it, name: it.name || say('player') }));
}
