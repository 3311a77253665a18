import { altOf } from '../../../kit/art/alt.ts';
import type { Drawing } from '../../../kit/art/drawing.ts';
import { daggerdeckGames } from '../engine/house-rules.ts';
import { keys } from '../../../kit/input/validate.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { holdNothing } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

export const playTable = component({
  name: 'PlayTable',
  stands: 'block',
  props: keys({}),
  resolve(_, children, context) {
    holdNothing('PlayTable', children, context);
    if (daggerdeckGames(context.rules).length === 0) {
      context.refuse(
        '<PlayTable> needs a game of the daggerdeck system, and the book has none.',
        'Add such a game, or remove <PlayTable>.',
      );
    }
    const deck: Drawing = { kind: 'spreads', spreads: [{ label: say('deck'), cards: [{}] }] };
    const still = say('tableNeedsScript');
    return [
      {
        type: 'widget',
        id: context.claimId('table'),
        title: say('table'),
        live: { script: 'table', props: { wide: true } },
        children: [{ type: 'figure', drawing: deck, alt: altOf(deck) }, paragraph(text(still))],
      },
    ];
  },
});
