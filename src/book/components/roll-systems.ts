import type { BlockContent } from 'mdast';
import { altOf } from '../../art/alt.ts';
import type { Drawing } from '../../art/drawing.ts';
import { houseRules } from '../../engine/daggerdeck/house-rules.ts';
import { startTable } from '../../engine/daggerdeck/setup.ts';
import { heldSpreads } from '../../engine/daggerdeck/tell.ts';
import type { SystemId } from '../../engine/rule-set.ts';
import type { Live } from '../nodes.ts';
import type { Context } from './component.ts';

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
) => { live: Live; still: BlockContent[] };

const STILL_SEED = 7;

const daggerdeck: RollSystem = (choice, context) => {
  const fix = 'Change its game, twists or options.';
  const house = houseRules(context.rules, choice);
  if (!house.ok) return context.refuse(house.reason, fix);
  const dealt = startTable(house.rules, {}, STILL_SEED);
  if (!dealt.ok) return context.refuse(dealt.reason, fix);

  const held = heldSpreads(dealt.state, 0).map((spread) => ({ ...spread, held: false }));
  const drawing: Drawing = { kind: 'spreads', spreads: [...held, { label: 'Deck', cards: [{}] }] };
  return {
    live: { script: 'daggerdeck', props: { ...choice } },
    still: [{ type: 'figure', drawing, alt: altOf(drawing) }],
  };
};

export const ROLL_SYSTEMS: Record<SystemId, RollSystem> = {
  daggerdeck,
};
