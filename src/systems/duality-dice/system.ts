import type { GameSystem } from '../../kit/system.ts';
import { diceOdds } from '../duality/odds/dice.ts';
import { rollHeadlines } from '../duality/odds/headlines.ts';
import { duality } from '../duality/system.ts';
import { benchmarks, hitOdds, scarOdds } from './components/odds.ts';
import { tiers } from './components/tiers.ts';
import { diceRoll, drawDice, takeDamage } from './components/widgets.ts';
import type { DiceGame } from './engine/rules.ts';
import { dicePlayer } from './examples/player.ts';
import { diceGame, whyDiceUnplayable } from './schema.ts';

export const dualityDice: GameSystem<DiceGame> = {
  ...duality,
  id: 'duality-dice',
  game: diceGame,
  whyUnplayable: (game, rules) => whyDiceUnplayable(game, rules.core),
  examples: dicePlayer,
  roll: diceRoll,
  components: [...duality.components, takeDamage, drawDice, benchmarks, hitOdds, scarOdds, tiers],
  scripts: { 'duality-dice': { folder: 'systems/duality-dice/widgets' } },
  headlines: (game, rules) => rollHeadlines(game, (roll) => diceOdds(rules.core, roll)),
};
