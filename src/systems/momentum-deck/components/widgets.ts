import type { RollWidget } from '../../../kit/system.ts';
import { mapDrawing } from '../battle-map/drawing.ts';
import { favorText } from '../engine/benefit.ts';
import { play } from '../engine/play.ts';
import { startTable } from '../engine/table.ts';
import { keys } from '../../../kit/input/validate.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { chart } from '../../../kit/components/printed.ts';
import { gameIn, holdNothing, wholeProp, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

const STILL_SEED = 13;
const STILL_TURNS = 4;

export const momentumRoll: RollWidget = (choice, context) => {
  const game = gameIn('momentum-deck', choice.game, context);
  if (choice.twists.length + choice.options.length > 0) {
    context.refuse(`${game.label} has no twists or options.`, 'Name only the game.');
  }
  const spreads = startTable(game, {}, STILL_SEED)
    .state.deck.slice(0, STILL_TURNS)
    .map((card) => ({ label: favorText(game, card, 'short'), cards: [{ card }] }));
  return {
    title: say('tryTurns'),
    live: { script: 'momentum-deck', props: { game: game.id } },
    still: [
      paragraph(text(say('exercise'))),
      chart({ kind: 'spreads', spreads }, say('cardsCaption')),
    ],
  };
};

export const battleMap = component({
  name: 'BattleMap',
  stands: 'block',
  props: keys({
    game: words.optional(),
    columns: wholeProp.optional(),
    rows: wholeProp.optional(),
  }),
  resolve(props, children, context) {
    holdNothing('BattleMap', children, context);
    const game = gameIn('momentum-deck', props.game, context);
    const { columns = game.map.columns, rows = game.map.rows } = props;
    const dealt = play(game, startTable(game, {}, STILL_SEED).state, {
      do: 'deal-map',
      columns,
      rows,
    });
    if (!dealt.ok) return context.refuse(dealt.reason, 'Change its columns or rows.');
    const { map } = dealt.state;
    const id = context.claimId('deal a battle map');
    return [
      {
        type: 'widget',
        id,
        title: say('dealMap'),
        live: { script: 'battle-map', props: { id, game: game.id, size: { columns, rows } } },
        children: map ? [chart(mapDrawing(game, map), say('mapCaption'))] : [],
      },
    ];
  },
});
