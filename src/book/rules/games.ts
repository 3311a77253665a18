import { z } from 'zod';
import type { CoreRules } from '../../engine/duality/rules.ts';
import type { Game } from '../../engine/rule-set.ts';
import { daggerdeckGame, whyDaggerdeckUnplayable } from './daggerdeck.ts';
import { diceGame, whyDiceUnplayable } from './duality-dice.ts';
import type { Unplayable } from './fields.ts';
import { handOfFourGame, whyHandOfFourUnplayable } from './hand-of-four.ts';
import { momentumGame, whyMomentumUnplayable } from './momentum-deck.ts';

/** The `game` frontmatter of every system. */
export const gameSchema = z.discriminatedUnion('system', [
  daggerdeckGame,
  diceGame,
  handOfFourGame,
  momentumGame,
]);

export function whyGameUnplayable(game: Game, core: CoreRules): Unplayable[] {
  switch (game.system) {
    case 'daggerdeck':
      return whyDaggerdeckUnplayable(game);
    case 'duality-dice':
      return whyDiceUnplayable(game, core);
    case 'hand-of-four':
      return whyHandOfFourUnplayable(game);
    case 'momentum-deck':
      return whyMomentumUnplayable(game);
  }
}
