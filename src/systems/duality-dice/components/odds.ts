import { reasonOf } from '../../../kit/engine/verdict.ts';
import { objectionToCircumstances } from '../../duality/engine/circumstances.ts';
import { signed } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { diceOdds } from '../../duality/odds/dice.ts';
import { chanceOfHit, chanceOfScar } from '../odds/chances.ts';
import { chanceOfSuccess } from '../../duality/odds/odds.ts';
import { component } from '../../../kit/components/component.ts';
import { exactChance, figureTable } from '../../../kit/components/printed.ts';
import { countProp, gameIn, holdNothing, wholeProp, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

export const benchmarks = component({
  name: 'Benchmarks',
  stands: 'block',
  props: keys({ game: words.optional() }),
  resolve(props, children, context) {
    holdNothing('Benchmarks', children, context);
    const game = gameIn('duality-dice', props.game, context);
    const modifiers = [...new Set([game.traits.lowest, 0, game.traits.highest])];
    const columns = modifiers
      .sort((one, other) => one - other)
      .map((modifier) => diceOdds(context.rules.core, { modifier }));
    return [
      figureTable([
        [say('difficulty'), ...modifiers.map((it) => say('trait', { modifier: signed(it) }))],
        ...game.benchmarks.map((difficulty) => [
          String(difficulty),
          ...columns.map((odds) => exactChance(chanceOfSuccess(odds, difficulty), 0)),
        ]),
      ]),
    ];
  },
});

export const hitOdds = component({
  name: 'HitOdds',
  stands: 'inline',
  props: keys({
    game: words.optional(),
    evasion: wholeProp,
    modifier: wholeProp.optional(),
    advantage: countProp.optional(),
    disadvantage: countProp.optional(),
  }),
  resolve(props, children, context) {
    const reason = reasonOf(objectionToCircumstances(props));
    if (reason) context.refuse(reason, 'Ask about an attack that the rules allow.');
    const game = gameIn('duality-dice', props.game, context);
    return [exactChance(chanceOfHit(game, props), 0), ...children];
  },
});

export const scarOdds = component({
  name: 'ScarOdds',
  stands: 'inline',
  props: keys({ game: words.optional(), level: wholeProp.optional() }),
  resolve(props, children, context) {
    const { most } = gameIn('duality-dice', props.game, context).levels;
    const { level = most } = props;
    if (level < 1 || level > most) {
      context.refuse(`There is no level ${level}.`, `Name one from 1 to ${most}.`);
    }
    return [exactChance(chanceOfScar(level), 0), ...children];
  },
});
