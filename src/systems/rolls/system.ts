import type { ListSystem } from '../../kit/system.ts';
import { labels } from './buttons/labels.ts';
import { oddsChart } from './components/odds-chart.ts';
import { oddsTable } from './components/odds-table.ts';
import { odds } from './components/odds.ts';
import { roll } from './components/roll.ts';
import { rollValues } from './components/values.ts';
import { rollsPlayer } from './examples/player.ts';
import { headlines } from './odds/headlines.ts';
import { scan } from './prose/scan.ts';
import { rollsAsWritten } from './schema/as-written.ts';
import { readRolls } from './schema/read-rolls.ts';
import { BUTTONS, TRAY } from './tables/random-table.ts';

export const rolls: ListSystem = {
  id: 'rolls',
  readList: readRolls,
  scan,
  examples: rollsPlayer,
  components: [roll, odds, oddsTable, oddsChart],
  scripts: {
    rolls: { folder: 'systems/rolls/widgets' },
    [BUTTONS]: {
      folder: 'systems/rolls/buttons',
      constants: () => ({ LABELS: labels() }),
      loads: TRAY,
    },
    [TRAY]: { folder: 'systems/rolls/tray' },
  },
  headlines,
  written: rollsAsWritten,
  values: rollValues,
};
