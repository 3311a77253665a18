import { askOdds } from '../odds/question.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { outcomeRows } from '../../duality/odds/outcome-rows.ts';
import { keys } from '../../../kit/input/validate.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { exactChance, figureTable } from '../../../kit/components/printed.ts';
import { allowed, cardGame, difficultyProp } from './odds/props.ts';
import { holdNothing, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

export const oddsExplorer = component({
  name: 'OddsExplorer',
  stands: 'block',
  props: keys({ game: words.optional(), difficulty: difficultyProp }),
  resolve(props, children, context) {
    holdNothing('OddsExplorer', children, context);
    const { difficulty } = props;
    const explorer = { game: cardGame(props.game, context).id, difficulty };
    const { blind, dice } = allowed(askOdds(context.rules, explorer), context);
    const columns = [blind, dice].map((odds) => chancesOf(odds, difficulty));
    const rows = outcomeRows(difficulty).map(({ of, label }) => [
      label,
      ...columns.flatMap((chances) => (chances[of] ? exactChance(chances[of]) : [])),
    ]);
    const lead = say('explorerLead', { difficulty });
    return [
      {
        type: 'widget',
        id: context.claimId('odds explorer'),
        title: say('explorer'),
        live: { script: 'daggerdeck', props: { explorer } },
        children: [
          paragraph(text(lead)),
          figureTable([[say('outcome'), say('cards'), say('dice')], ...rows]),
        ],
      },
    ];
  },
});
