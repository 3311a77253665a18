/* What passes between the script that makes the buttons and the one that rolls. */

import type { RandomTable, Rollable } from '../tables/random-table.ts';
import type { Asked } from '../tables/roll-table.ts';

export interface PageTable {
  table: RandomTable;
  /** Absent for a table of another page. */
  shown?: { holder: HTMLElement; result: HTMLElement };
}

/** Dice show their total in `result`. A table is rolled once for each thing `asked`. */
export type Roll = (rolls: Rollable, result: HTMLElement, asked?: Asked[]) => void;

/** Classic scripts share no modules, so the tray's leaves this on its own element. */
export type TrayScript = HTMLScriptElement & { start?(tables: Map<string, PageTable>): Roll };
