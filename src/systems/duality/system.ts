import { mark } from '../../kit/components/mark.ts';
import type { System } from '../../kit/system.ts';
import { coreSchema, whyCoreUnplayable } from './schema.ts';

/** What a system has because it plays with Hope and Fear. */
export const duality = {
  core: {
    schema: coreSchema,
    whyUnplayable: (rules) => whyCoreUnplayable(rules.core),
    page: 'core-rules/index.mdx',
    sample: 'hope: { max: 8 }',
  },
  components: [mark('Hope', 'hope'), mark('Fear', 'fear')],
  counters: ({ core: { hope, fear } }) => [
    {
      holder: 'player',
      name: 'Hope',
      tone: 'hope',
      note: `starts at ${hope.start}`,
      boxes: hope.max,
    },
    {
      holder: 'table',
      name: 'Fear',
      tone: 'fear',
      note: `is the GM’s. It starts at ${fear.start} for each character.`,
      boxes: fear.max,
    },
  ],
  keyNames: {
    'hope start': 'starting Hope',
    'hope max': 'the limit on Hope',
    'fear start': 'starting Fear for each character',
    'fear max': 'the limit on Fear',
  },
} satisfies Partial<System>;
