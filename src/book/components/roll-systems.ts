import type { BlockContent } from 'mdast';
import type { SystemId } from '../../kit/engine/rule-set.ts';
import type { Live } from '../../kit/components/nodes.ts';
import type { Context } from '../../kit/components/component.ts';
import { diceRoll } from '../../systems/duality-dice/components/widgets.ts';
import { handOfFourRoll } from '../../systems/hand-of-four/components/still.ts';
import { momentumRoll } from '../../systems/momentum-deck/components/widgets.ts';
import { daggerdeckRoll } from '../../systems/daggerdeck/components/roll.ts';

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
