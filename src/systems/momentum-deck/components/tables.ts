import type { Table } from 'mdast';
import { rankName } from '../../../kit/engine/card-names.ts';
import { RANKS } from '../../../kit/engine/cards.ts';
import { ranksOf } from '../engine/rules.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { capitalized, signed } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { tableOf, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';

import { gameIn, holdNothing, words } from '../../../kit/components/props.ts';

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
      capitalized(suit),
      byId(attacks, kind)?.name ?? kind,
    ]);
    return [wordTable([['Suit', 'Favors'], ...rows])];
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
        const ends = [rank, ...rest.slice(-1)].map(rankName);
        return first === rank ? [[ends.join(' to '), signed(bonus)]] : [];
      }),
    );
    return [wordTable([['Face', 'Bonus'], ...rows])];
  },
});

const WHO_DRAWS = {
  all: 'every creature draws, foes included',
  bosses: 'the players and the bosses draw, and lesser foes do not',
  none: 'only the players draw',
};

export const whoDraws = component({
  name: 'WhoDraws',
  stands: 'inline',
  props,
  resolve({ game }, children, context) {
    return [text(WHO_DRAWS[gameIn('momentum-deck', game, context).foes]), ...children];
  },
});
