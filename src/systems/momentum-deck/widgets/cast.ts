import type { Role, Table } from '../engine/table.ts';

export interface Fighter {
  name: string;
  role: Role;
}

export interface MomentumProps {
  /** A worked example's table, and those who take a turn in it. */
  table?: Table;
  cast?: Fighter[];
}

const CAST: readonly Fighter[] = [
  { name: 'Fighter', role: 'player' },
  { name: 'Goblin', role: 'foe' },
  { name: 'Thief', role: 'player' },
  { name: 'Ogre', role: 'boss' },
];

export function castOf({ cast }: MomentumProps): readonly Fighter[] {
  return cast?.length ? cast.map((it) => ({ ...it, name: it.name || 'Player' })) : CAST;
}
