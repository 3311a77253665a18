import { altOf } from '../../../kit/art/alt.ts';
import type { Drawing } from '../../../kit/art/drawing.ts';
import { daggerdeckGames } from '../engine/house-rules.ts';
import { keys } from '../../../kit/input/validate.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { holdNothing } from '../../../kit/components/props.ts';

const DECK: Drawing = { kind: 'spreads', spreads: [{ label: 'Deck', cards: [{}] }] };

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
    const still =
      'On the site, with JavaScript on, this table deals the cards and keeps the count.';
    return [
      {
        type: 'widget',
        id: context.claimId('table'),
        title: 'The table',
        live: { script: 'table', props: { wide: true } },
        children: [{ type: 'figure', drawing: DECK, alt: altOf(DECK) }, paragraph(text(still))],
      },
    ];
  },
});
