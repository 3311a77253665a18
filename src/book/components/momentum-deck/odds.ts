import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { MomentumGame } from '../../../engine/momentum-deck/rules.ts';
import { byId } from '../../../engine/rule-set.ts';
import { ids } from '../../../examples/fields.ts';
import { suggest } from '../../../input/suggest.ts';
import { keys } from '../../../input/validate.ts';
import { fractionText } from '../../../odds/figures.ts';
import { aceOdds, averageText, kindOdds } from '../../../odds/momentum-deck/draw-odds.ts';
import type { Chance } from '../../nodes.ts';
import { component, type Context } from '../component.ts';
import { exactChance, figureTable } from '../odds/printed.ts';
import { gameIn, holdNothing, words } from '../props.ts';

function average(bonus: Fraction): Chance {
  return { type: 'chance', value: averageText(bonus), detail: fractionText(bonus) };
}

function kindsNamed({ attacks }: MomentumGame, kinds: string[] = [], context: Context): string[] {
  const stray = kinds.find((kind) => !byId(attacks, kind));
  if (stray !== undefined) {
    const fix = suggest(stray, Object.keys(attacks));
    context.refuse(`There is no kind of attack called "${stray}".`, fix);
  }
  return kinds.length > 0 ? kinds : Object.keys(attacks);
}

export const momentumOdds = component({
  name: 'MomentumOdds',
  stands: 'inline',
  props: keys({
    of: z.enum(['ace', 'bonus', 'average']),
    game: words.optional(),
    attacks: ids.optional(),
  }),
  resolve({ of, ...props }, children, context) {
    const game = gameIn('momentum-deck', props.game, context);
    const { chance, attack } = kindOdds(game, kindsNamed(game, props.attacks, context));
    const figure =
      of === 'average' ? average(attack) : exactChance(of === 'ace' ? aceOdds() : chance);
    return [figure, ...children];
  },
});

export const momentumAverages = component({
  name: 'MomentumAverages',
  stands: 'block',
  props: keys({ game: words.optional() }),
  resolve(props, children, context) {
    holdNothing('MomentumAverages', children, context);
    const game = gameIn('momentum-deck', props.game, context);
    const row = (label: string, kinds: string[]): (string | Chance)[] => {
      const { chance, attack, damage } = kindOdds(game, kinds);
      return [label, exactChance(chance), average(attack), average(damage)];
    };
    return [
      figureTable([
        ['Attack', 'Gets a bonus', 'To hit', 'Damage'],
        ...Object.entries(game.attacks).map(([kind, { short }]) => row(short, [kind])),
        row('Whichever fits', Object.keys(game.attacks)),
      ]),
    ];
  },
});
