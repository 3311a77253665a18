import type { GameSystem } from '../../kit/system.ts';
import { checkOdds, checkTable, pushChance, pushChart } from './components/odds.ts';
import { handOfFourRoll } from './components/still.ts';
import { hitDamage, perils, royals, specialties } from './components/tables.ts';
import type { HandOfFourGame } from './engine/rules.ts';
import { handOfFourPlayer } from './examples/player.ts';
import { headlines } from './odds/headlines.ts';
import { handOfFourGame, whyHandOfFourUnplayable } from './schema.ts';

export const handOfFour: GameSystem<HandOfFourGame> = {
  id: 'hand-of-four',
  game: handOfFourGame,
  whyUnplayable: whyHandOfFourUnplayable,
  examples: handOfFourPlayer,
  roll: handOfFourRoll,
  components: [
    specialties,
    royals,
    perils,
    hitDamage,
    checkOdds,
    checkTable,
    pushChance,
    pushChart,
  ],
  scripts: { 'hand-of-four': { folder: 'systems/hand-of-four/widgets' } },
  headlines,
};
