import type { PhrasingContent } from 'mdast';
import type { Twist } from '../../../kit/engine/rule-set.ts';
import type { Risk, Terms } from '../engine/rules.ts';
import { capitalized, counted, listed } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { linkTo, tableOf, text } from '../../../kit/components/content.ts';
import type { Mark } from '../../../kit/components/nodes.ts';
import { component, type Context } from '../../../kit/components/component.ts';
import { gamesOf, holdNothing, twistNamed, words } from '../../../kit/components/props.ts';

const USUAL_STARS = 3;

function starsOf({ stars }: Twist, { rules }: Context): Mark {
  const of = Math.max(USUAL_STARS, ...Object.values(rules.twists).map((twist) => twist.stars));
  return {
    type: 'mark',
    kind: 'stars',
    value: `${stars} of ${of} stars`,
    stars: { filled: stars, of },
  };
}

function riskedCards({ from, cards }: Risk): string {
  return from === 'hole' ? counted(cards, 'Hole card') : `${counted(cards, 'card')} from the deck`;
}

const LOST = {
  'sum-higher': 'their sum is higher than the double’s total',
  'any-higher': 'any of them is higher than the double’s number',
};

/** Each row's heading, its words for some terms, and its words for terms that are silent. */
const ROWS: [heading: string, say: (terms: Terms) => string | undefined, silent: string][] = [
  [
    'Costs',
    ({ cost }) =>
      listed(
        [cost?.hope && `${cost.hope} Hope`, cost?.stress && `${cost.stress} Stress`].flatMap(
          (it) => it || [],
        ),
      ),
    'nothing',
  ],
  [
    'Needs',
    ({ needs }) =>
      listed(
        [
          needs?.sum && `cards that add up to exactly ${needs.sum}`,
          needs?.hole && counted(needs.hole, 'Hole card'),
        ].flatMap((it) => it || []),
      ),
    'nothing more',
  ],
  [
    'Partners',
    ({ partners }) => partners && { deck: 'from the deck', hole: 'the Hole cards' }[partners],
    'from the deck',
  ],
  ['Turn over', ({ risk }) => risk && riskedCards(risk), 'nothing'],
  ['Lost if', ({ risk }) => risk && LOST[risk.lost], 'never'],
  [
    'If lost',
    ({ loss }) => (loss === 'risk-cards' ? 'the turned cards decide Hope or Fear' : undefined),
    'with Fear',
  ],
  ['GM overrules for', ({ overrule }) => overrule && `${overrule.fear} Fear`, 'not allowed'],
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
    const rows = ROWS.flatMap(([heading, say, silent], at) => {
      const said = games.map((game) => say(twist.games[game.id] ?? {}));
      // The cost is always given, since "nothing" is worth knowing.
      if (at > 0 && !said.some(Boolean)) return [];
      const label: PhrasingContent = { type: 'strong', children: [text(heading)] };
      return [[[label], ...said.map((it) => [text(capitalized(it || silent))])]];
    });
    return [
      tableOf([['Terms', ...games.map((game) => game.label)].map((it) => [text(it)]), ...rows]),
    ];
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
      const games = listed(gamesOf(twist, context).map((game) => game.label));
      return [
        [linkTo({ page: page.id }, text(page.title))],
        [starsOf(twist, context)],
        [text((summed && page.summary) || games)],
      ];
    });
    return [
      tableOf([
        ['Twist', 'Stars', summed ? 'What it does' : 'For'].map((it) => [text(it)]),
        ...rows,
      ]),
    ];
  },
});
