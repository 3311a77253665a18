import type { ListSystem } from '../../kit/system.ts';
import { headlines } from './odds/headlines.ts';
import { scan } from './prose/scan.ts';
import { rollsAsWritten } from './schema/as-written.ts';
import { readRolls } from './schema/read-rolls.ts';
import { TRAY } from './tables/random-table.ts';

export const rolls: ListSystem = {
  id: 'rolls',
  readList: readRolls,
  components: [],
  scan,
  scripts: { [TRAY]: { folder: 'systems/rolls/tray' } },
  headlines,
  written: rollsAsWritten,
};
