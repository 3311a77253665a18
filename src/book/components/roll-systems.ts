import type { BlockContent } from 'mdast';
import type { SystemId } from '../../engine/rule-set.ts';
import type { Live } from '../nodes.ts';
import type { Context } from './component.ts';
import { diceRoll } from './duality-dice/widgets.ts';
import { handOfFourRoll } from './hand-of-four/still.ts';
import { momentumRoll } from './momentum-deck/widgets.ts';
import { daggerdeckRoll } from './daggerdeck-roll.ts';

/** What `<Roll>` asks for, by id. The game is known to exist. */
export interface RollChoice {
  game: string;
  twists: string[];
  options: string[];
}

/** A system's widget, and the picture that stands in for it on paper. */
export type RollSystem = (
  choice: RollChoice,
  context: Context,
) => { title?: string; live: Live; still: BlockContent[] };

export const ROLL_SYSTEMS: Record<SystemId, RollSystem> = {
  'duality-dice': diceRoll,
  'hand-of-four': handOfFourRoll,
  'momentum-deck': momentumRoll,
  daggerdeck: daggerdeckRoll,
};
