import type { PhrasingContent } from 'mdast';
import type { Twist } from '../../../kit/engine/rule-set.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { namedResource, type Resource } from '../../duality/engine/spoils.ts';
import type { Terms } from '../engine/rules.ts';
import { keys } from '../../../kit/input/validate.ts';
import { linkTo, tableOf, text, textFor } from '../../../kit/components/content.ts';
import type { Mark } from '../../../kit/components/nodes.ts';
import { component, type Context } from '../../../kit/components/component.ts';
import { gamesOf, holdNothing, twistNamed, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

const USUAL_STARS = 3;

function starsOf({ stars }: Twist, { rules }: Context): Mark {
  const of = Math.max(USUAL_STARS, ...Object.values(rules.twists).map((twist) => twist.stars));
  return {
    type: 'mark',
    kind: 'stars',
    value: say('stars', { count: stars, of }),
    stars: { filled: stars, of },
  };
}

/** Those that are there, in one phrase. */
function all(...said: (Message | undefined)[]): string | undefined {
  const items = said.flatMap((it) => it ?? []);
  return items.length > 0 ? say('all', { items }) : undefined;
}

function price(resource: Resource, amount: number): Message {
  return say.message('amount', { amount, resource: namedResource(resource) });
}

type Key = Parameters<typeof say>[0];

/** Each row's heading, its words for some terms, and its words for terms that are silent. */
const ROWS: [heading: Key, words: (terms: Terms) => string | undefined, silent: Key][] = [
  [
    'costs',
    ({ cost }) =>
      all(
        cost?.hope ? price('hope', cost.hope) : undefined,
        cost?.stress ? price('stress', cost.stress) : undefined,
      ),
    'nothing',
  ],
  [
    'needs',
    ({ needs }) =>
      all(
        needs?.sum ? say.message('exactSum', { sum: needs.sum }) : undefined,
        needs?.hole ? say.message('holeCards', { count: needs.hole }) : undefined,
      ),
    'nothingMore',
  ],
  [
    'partners',
    ({ partners }) => partners && say(partners === 'hole' ? 'theHole' : 'fromDeck'),
    'fromDeck',
  ],
  [
    'turnOver',
    ({ risk }) =>
      risk && say(risk.from === 'hole' ? 'holeCards' : 'deckCards', { count: risk.cards }),
    'nothing',
  ],
  [
    'lostIf',
    ({ risk }) => risk && say(risk.lost === 'sum-higher' ? 'sumHigher' : 'anyHigher'),
    'never',
  ],
  ['ifLost', ({ loss }) => (loss === 'risk-cards' ? say('cardsDecide') : undefined), 'withFear'],
  ['overrulesFor', ({ overrule }) => overrule && all(price('fear', overrule.fear)), 'notAllowed'],
];

export const stars = component({
  name: 'Stars',
  stands: 'inline',
  props: keys({ twist: words.optional() }),
  resolve: ({ twist }, children, context) => [
    starsOf(twistNamed(twist, context), context),
    ...children,
  ],
});

export const terms = component({
  name: 'Terms',
  stands: 'block',
  props: keys({ twist: words.optional() }),
  resolve(props, children, context) {
    holdNothing('Terms', children, context);
    const twist = twistNamed(props.twist, context);
    const games = gamesOf(twist, context);
    const rows = ROWS.flatMap(([heading, wordsFor, silent], at) => {
      const said = games.map((game) => wordsFor(twist.games[game.id] ?? {}));
      // The cost is always given, since "nothing" is worth knowing.
      if (at > 0 && !said.some(Boolean)) return [];
      const spoken = games.filter((_, column) => at === 0 || said[column]).map((game) => game.id);
      const label: PhrasingContent = { type: 'strong', children: [textFor(spoken, say(heading))] };
      return [[[label], ...said.map((it) => [text(it ?? say(silent))])]];
    });
    const heads = games.map((game) => [textFor([game.id], game.label)]);
    return [tableOf([[[text(say('terms'))], ...heads], ...rows])];
  },
});

export const twists = component({
  name: 'Twists',
  stands: 'block',
  props: keys({}),
  resolve(_, children, context) {
    holdNothing('Twists', children, context);
    const pages = context.pages.filter((page) => page.twist !== undefined);
    if (pages.length === 0) return [];
    const summed = pages.every((page) => page.summary);
    const rows = pages.map((page) => {
      const twist = twistNamed(page.twist, context);
      const games = say('games', { games: gamesOf(twist, context).map((game) => game.label) });
      return [
        [linkTo({ page: page.id }, textFor([twist.id], page.title))],
        [starsOf(twist, context)],
        [text((summed && page.summary) || games)],
      ];
    });
    return [
      tableOf([
        [say('twist'), say('starsHeading'), say(summed ? 'summary' : 'forGames')].map((it) => [
          text(it),
        ]),
        ...rows,
      ]),
    ];
  },
});
