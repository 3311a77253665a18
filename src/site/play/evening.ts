import type { Choice, HouseRules } from '../../engine/daggerdeck/house-rules.ts';
import type { Move } from '../../engine/daggerdeck/moves.ts';
import { play } from '../../engine/daggerdeck/play.ts';
import type { Table } from '../../engine/daggerdeck/table.ts';
import { tell } from '../../engine/daggerdeck/tell.ts';
import type { Telling } from '../../engine/telling.ts';
import { logLine } from './log-line.ts';

export interface Entry {
  before: Table;
  move: Move;
  /** What happened, and why. Both are public, and are kept as they were told. */
  line: string;
  why: string;
}

/** A table and how it got there. It needs no replay, so a later engine or book can't alter it. */
export interface Evening {
  choice: Choice;
  rules: HouseRules;
  table: Table;
  log: Entry[];
}

export const MOST_SEATS = 6;

/** A refused move changes nothing. */
export function played(evening: Evening, move: Move): Evening {
  const { rules, table: before, log } = evening;
  const verdict = play(rules, before, move);
  if (!verdict.ok) return evening;
  const telling = tell(rules, before, verdict.events);
  const line = logLine(before, move, verdict.events, telling);
  const why = move.do === 'new-night' ? '' : telling.reasons.join(' ');
  return { ...evening, table: verdict.state, log: [...log, { before, move, line, why }] };
}

export function undone(evening: Evening): Evening {
  const last = evening.log.at(-1);
  return last ? { ...evening, table: last.before, log: evening.log.slice(0, -1) } : evening;
}

/** The place in the log of the last move that turned a card, or −1. */
export function lastDraw({ log }: Evening): number {
  return log.findLastIndex(({ move }) => move.do !== 'adjust' && move.do !== 'new-night');
}

/** The picture of a logged move, unless today's engine would tell it differently. */
export function tellingOf({ rules }: Evening, { before, move, line }: Entry): Telling | undefined {
  const verdict = play(rules, before, move);
  if (!verdict.ok) return undefined;
  const telling = tell(rules, before, verdict.events);
  return logLine(before, move, verdict.events, telling) === line ? telling : undefined;
}
