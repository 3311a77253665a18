import type { GameSystem } from '../../kit/system.ts';
import { momentumAverages, momentumOdds } from './components/odds.ts';
import { momentumFaces, momentumSuits, whoDraws } from './components/tables.ts';
import { battleMap, momentumRoll } from './components/widgets.ts';
import type { MomentumGame } from './engine/rules.ts';
import { momentumPlayer } from './examples/player.ts';
import { headlines } from './odds/headlines.ts';
import { momentumGame, whyMomentumUnplayable } from './schema.ts';

export const momentumDeck: GameSystem<MomentumGame> = {
  id: 'momentum-deck',
  game: momentumGame,
  whyUnplayable: whyMomentumUnplayable,
  examples: momentumPlayer,
  roll: momentumRoll,
  components: [momentumSuits, momentumFaces, whoDraws, momentumOdds, momentumAverages, battleMap],
  scripts: {
    'momentum-deck': { folder: 'systems/momentum-deck/widgets' },
    'battle-map': { folder: 'systems/momentum-deck/battle-map' },
  },
  headlines,
};
