import type { PhrasingContent } from 'mdast';
import { namedRank, namedSuit } from '../../../kit/engine/card-names.ts';
import type { SuitName } from '../../../kit/engine/cards.ts';
import { damageOf, gmHandSize } from '../engine/rules.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { phrasing, tableOf, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { figureTable } from '../../../kit/components/printed.ts';
import { gameIn, holdNothing, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

const props = keys({ game: words.optional() });

function strong(inside: (string | PhrasingContent)[]): PhrasingContent {
  return { type: 'strong', children: phrasing(inside) };
}

export const specialties = component({
  name: 'Specialties',
  stands: 'block',
  props,
  resolve({ game }, children, context) {
    holdNothing('Specialties', children, context);
    const { suits } = gameIn('hand-of-four', game, context);
    const rows = Object.entries(suits).map(([suit, { name, covers }]) => [
      [text(say('suitName', { suit: namedSuit(suit as SuitName) }))],
      phrasing(say.rich<PhrasingContent>('specialty', { name, covers, b: strong })),
    ]);
    return [tableOf([[[text(say('suit'))], [text(say('standsFor'))]], ...rows])];
  },
});

export const royals = component({
  name: 'Royals',
  stands: 'inline',
  props,
  resolve({ game }, children, context) {
    const ranks = gameIn('hand-of-four', game, context).royals;
    const named = ranks.map((rank) => say.message('ranks', { rank: namedRank(rank) }));
    return [text(say('royals', { ranks: named })), ...children];
  },
});

export const perils = component({
  name: 'Perils',
  stands: 'block',
  props,
  resolve({ game }, children, context) {
    holdNothing('Perils', children, context);
    const rules = gameIn('hand-of-four', game, context);
    const rows = Object.entries(rules.peril.foes)
      .sort(([, one], [, other]) => one - other)
      .map(([name, peril]) => [
        capitalized(name),
        String(peril),
        String(gmHandSize(rules, [peril])),
      ]);
    return [figureTable([[say('loneFoe'), say('peril'), say('gmHand')], ...rows])];
  },
});

/** Enough to show the slope. */
const MOST_TOTALS = 6;

export const hitDamage = component({
  name: 'HitDamage',
  stands: 'block',
  props,
  resolve({ game }, children, context) {
    holdNothing('HitDamage', children, context);
    const rules = gameIn('hand-of-four', game, context);
    const floor = Math.max(1, rules.damage.base - rules.damage.least);
    const stride = Math.max(1, Math.ceil((floor - 1) / (MOST_TOTALS - 1)));
    const below = Array.from(
      { length: Math.ceil((floor - 1) / stride) },
      (_, at) => 1 + at * stride,
    );
    const totals = [...below, floor];
    const damages = (critical: boolean): string[] =>
      totals.map((total) => String(damageOf(rules, total, critical)));
    const head = [say('total'), ...below.map(String), `${floor}+`];
    return [
      figureTable([head, [say('hit'), ...damages(false)], [say('critical'), ...damages(true)]]),
    ];
  },
});
