import type { Table } from 'mdast';
import { namedSuit, rankName } from '../../../kit/engine/card-names.ts';
import { RANKS, type SuitName } from '../../../kit/engine/cards.ts';
import { ranksOf } from '../engine/rules.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { signed } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { tableOf, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';

import { gameIn, holdNothing, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

const props = keys({ game: words.optional() });

function wordTable(rows: string[][]): Table {
  return tableOf(rows.map((row) => row.map((cell) => [text(cell)])));
}

export const momentumSuits = component({
  name: 'MomentumSuits',
  stands: 'block',
  props,
  resolve({ game }, children, context) {
    holdNothing('MomentumSuits', children, context);
    const { suits, attacks } = gameIn('momentum-deck', game, context);
    const rows = Object.entries(suits).map(([suit, kind]) => [
      say('suitName', { suit: namedSuit(suit as SuitName) }),
      byId(attacks, kind)?.name ?? kind,
    ]);
    return [wordTable([[say('suit'), say('favors')], ...rows])];
  },
});

export const momentumFaces = component({
  name: 'MomentumFaces',
  stands: 'block',
  props,
  resolve({ game }, children, context) {
    holdNothing('MomentumFaces', children, context);
    const faces = Object.entries(gameIn('momentum-deck', game, context).faces);
    const rows = RANKS.flatMap((rank) =>
      faces.flatMap(([key, bonus]) => {
        const [first, ...rest] = ranksOf(key);
        const last = rest.at(-1);
        const ranks = last
          ? say('ranks', { first: rankName(rank), last: rankName(last) })
          : rankName(rank);
        return first === rank ? [[ranks, signed(bonus)]] : [];
      }),
    );
    return [wordTable([[say('face'), say('bonus')], ...rows])];
  },
});

export const whoDraws = component({
  name: 'WhoDraws',
  stands: 'inline',
  props,
  resolve({ game }, children, context) {
    const { foes } = gameIn('momentum-deck', game, context);
    return [text(say('whoDraws', { foes })), ...children];
  },
});
