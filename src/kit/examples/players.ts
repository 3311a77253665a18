import type { SystemId } from '../engine/rule-set.ts';
import { daggerdeckPlayer } from '../../systems/daggerdeck/examples/player.ts';
import { dicePlayer } from '../../systems/duality-dice/examples/player.ts';
import { handOfFourPlayer } from '../../systems/hand-of-four/examples/player.ts';
import { momentumPlayer } from '../../systems/momentum-deck/examples/player.ts';
import type { Player } from './player.ts';

export const PLAYERS: Record<SystemId, Player> = {
  daggerdeck: daggerdeckPlayer,
  'duality-dice': dicePlayer,
  'hand-of-four': handOfFourPlayer,
  'momentum-deck': momentumPlayer,
};
