import { mark } from '../../kit/components/mark.ts';
import { textOf } from '../../kit/messages/catalog.ts';
import type { GameSystem } from '../../kit/system.ts';
import { namedResource } from './engine/spoils.ts';
import { coreSchema, whyCoreUnplayable } from './schema.ts';
import { say } from './words/index.ts';

/** What a system has because it plays with Hope and Fear. */
export const duality = {
  core: {
    schema: coreSchema,
    whyUnplayable: (rules) => whyCoreUnplayable(rules.core),
    page: 'core-rules/index.mdx',
    sample: 'hope: { max: 8 }',
  },
  components: [
    mark('Hope', 'hope', namedResource('hope')),
    mark('Fear', 'fear', namedResource('fear')),
  ],
  counters: ({ core: { hope, fear } }) => [
    {
      holder: 'player',
      name: textOf(namedResource('hope')),
      tone: 'hope',
      note: say('hopeNote', { start: hope.start }),
      boxes: hope.max,
    },
    {
      holder: 'table',
      name: textOf(namedResource('fear')),
      tone: 'fear',
      note: say('fearNote', { start: fear.start }),
      boxes: fear.max,
    },
  ],
  keyNames: {
    'hope start': say.message('hopeStart'),
    'hope max': say.message('hopeMax'),
    'fear start': say.message('fearStart'),
    'fear max': say.message('fearMax'),
  },
} satisfies Partial<GameSystem>;
