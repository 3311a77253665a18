import type { System } from '../../kit/system.ts';
import { duality } from '../duality/system.ts';
import { oddsExplorer } from './components/odds-explorer.ts';
import { oddsComponents } from './components/odds/index.ts';
import { playTable } from './components/play-table.ts';
import { daggerdeckRoll } from './components/roll.ts';
import { stars, terms, twists } from './components/twists.ts';
import type { DaggerdeckGame } from './engine/rules.ts';
import { daggerdeckPlayer } from './examples/player.ts';
import { answer } from './odds/command.ts';
import { headlines } from './odds/headlines.ts';
import { playBookOf } from './play/play-book.ts';
import { daggerdeckGame, whyDaggerdeckUnplayable } from './schema.ts';
import { twistSchema, whyTwistUnplayable } from './twist-schema.ts';

export const daggerdeck: System<DaggerdeckGame> = {
  ...duality,
  id: 'daggerdeck',
  game: daggerdeckGame,
  whyUnplayable: whyDaggerdeckUnplayable,
  twists: { schema: twistSchema, whyUnplayable: whyTwistUnplayable },
  examples: daggerdeckPlayer,
  roll: daggerdeckRoll,
  components: [
    ...duality.components,
    oddsExplorer,
    playTable,
    stars,
    terms,
    twists,
    ...oddsComponents,
  ],
  scripts: {
    daggerdeck: { folder: 'systems/daggerdeck/widgets' },
    table: {
      folder: 'systems/daggerdeck/play',
      constants: (site) => ({ PLAY_BOOK: playBookOf(site) }),
    },
  },
  headlines,
  answer,
  keyNames: {
    ...duality.keyNames,
    hand: 'the size of a hand',
    hole: 'the number of Hole cards',
    kings: 'the rule for Kings',
    stars: 'the number of stars',
    'cost hope': 'the cost in Hope',
    'cost stress': 'the cost in Stress',
    'needs hole': 'the number of Hole cards needed',
    'needs sum': 'the sum needed',
    'risk cards': 'the number of risk cards',
    'risk from': 'the source of the risk cards',
    'risk lost': 'the test for a lost double',
    'overrule fear': 'the Fear that the GM pays',
  },
  emblem: 'dagger',
};
