import { z } from 'zod';
import type { CoreRules } from '../../systems/duality/engine/rules.ts';
import type { Game } from '../../kit/engine/rule-set.ts';
import { daggerdeckGame, whyDaggerdeckUnplayable } from '../../systems/daggerdeck/schema.ts';
import { diceGame, whyDiceUnplayable } from '../../systems/duality-dice/schema.ts';
import type { Unplayable } from '../../kit/components/rule-fields.ts';
import { handOfFourGame, whyHandOfFourUnplayable } from '../../systems/hand-of-four/schema.ts';
import { momentumGame, whyMomentumUnplayable } from '../../systems/momentum-deck/schema.ts';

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
