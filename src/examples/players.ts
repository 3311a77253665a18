import type { SystemId } from '../engine/rule-set.ts';
import { daggerdeckPlayer } from './daggerdeck/player.ts';
import { dicePlayer } from './duality-dice/player.ts';
import { handOfFourPlayer } from './hand-of-four/player.ts';
import { momentumPlayer } from './momentum-deck/player.ts';
import type { Player } from './player.ts';

export const PLAYERS: Record<SystemId, Player> = {
  daggerdeck: daggerdeckPlayer,
  'duality-dice': dicePlayer,
  'hand-of-four': handOfFourPlayer,
  'momentum-deck': momentumPlayer,
};
