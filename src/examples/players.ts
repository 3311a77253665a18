import type { SystemId } from '../engine/rule-set.ts';
import { daggerdeckPlayer } from './daggerdeck/player.ts';
import type { Player } from './player.ts';

export const PLAYERS: Record<SystemId, Player> = {
  daggerdeck: daggerdeckPlayer,
};
