import type { ListSystem } from '../../kit/system.ts';
import { headlines } from './odds/headlines.ts';
import { rollsAsWritten } from './schema/as-written.ts';
import { readRolls } from './schema/read-rolls.ts';

export const rolls: ListSystem = {
  id: 'rolls',
  readList: readRolls,
  components: [],
  scripts: {},
  headlines,
  written: rollsAsWritten,
};
