import type { DiceMove, Who } from '../../duality/engine/deck-moves.ts';
import type { Choice, HouseRules } from '../engine/house-rules.ts';
import type { Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { actorOf } from '../examples/facts.ts';
import type { Undone } from '../../../kit/widgets/parts/history.tsx';
import { callOf } from '../widgets/call.tsx';
import { takenBack, waitingThrough, type HalfMade } from '../widgets/half-made.ts';
import { logLine } from './log-line.ts';
import { say } from './words/index.ts';

export interface InForce {
  choice: Choice;
  rules: HouseRules;
}

export interface Entry {
  before: Table;
  /** Absent where the players or the rules were changed. `was` then has the rules until then. */
  move?: Move;
  was?: InForce;
  /** What happened, and why. Both are public, and are kept as they were told. */
  line: string;
  why: string;
  /** What was waiting, and comes back with Undo. */
  halfMade?: HalfMade;
}

/** A table and how it got there. It needs no replay, so a later engine or book can't alter it. */
export interface LoggedTable extends InForce {
  table: Table;
  log: Entry[];
  halfMade?: HalfMade;
}

export const MOST_SEATS = 6;

/** The rules that the entry at this place in the log began under. */
export function inForceAt({ choice, rules, log }: LoggedTable, at: number): InForce {
  return log.slice(at).find((entry) => entry.was)?.was ?? { choice, rules };
}

function turnsCards(move: Move | undefined): boolean {
  return move?.do !== 'adjust' && move?.do !== 'new-night';
}

/** A refused move changes nothing. */
export function played(logged: LoggedTable, move: Move): LoggedTable {
  const { rules, table: before, log } = logged;
  const verdict = play(rules, before, move);
  if (!verdict.ok) return logged;
  const telling = tell(rules, before, verdict.events);
  const line = logLine(before, move, verdict.events, telling);
  const why = move.do === 'new-night' ? '' : telling.reasons.join(' ');
  const waiting = waitingThrough(logged.halfMade, !!callOf(move));
  const entry = { before, move, line, why, halfMade: waiting.before };
  return { ...logged, table: verdict.state, log: [...log, entry], halfMade: waiting.after };
}

/** One step back: a half-made move if that is the newest thing, and else the log's last entry. */
export function undone(logged: LoggedTable): Undone<LoggedTable> | undefined {
  const half = takenBack(logged.table, logged.halfMade);
  if (half) return { ...half, state: { ...logged, halfMade: half.state } };
  const last = logged.log.at(-1);
  if (!last) return undefined;
  const log = logged.log.slice(0, -1);
  const { before: table, halfMade, line } = last;
  return { state: { ...inForceAt(logged, log.length), table, log, halfMade }, what: line };
}

/** The place in the log of the last move or change that could move a card, or −1. */
export function lastDraw({ log }: LoggedTable): number {
  return log.findLastIndex(({ move }) => turnsCards(move));
}

/** The dice that someone drew last, which are likely their weapon's. Seats move, so names decide. */
export function usualDice({ table, log }: LoggedTable, who: Who): DiceMove | undefined {
  const nameAt = ({ seats }: Table, it: Who): string | undefined =>
    it === 'gm' ? undefined : seats[it]?.name;
  return log
    .flatMap(({ before, move }) =>
      move?.do === 'draw-dice' && nameAt(before, actorOf(move)) === nameAt(table, who) ? move : [],
    )
    .at(-1);
}

/** The picture of a logged move, unless today's engine would tell it differently. */
export function tellingOf(
  { rules }: LoggedTable,
  { before, move, line }: Entry,
): Telling | undefined {
  if (!move) {
    const outcome = { text: say('changed'), tone: 'plain' } as const;
    return { spreads: [], outcome, tallies: [], reasons: [line] };
  }
  const verdict = play(rules, before, move);
  if (!verdict.ok) return undefined;
  const telling = tell(rules, before, verdict.events);
  return logLine(before, move, verdict.events, telling) === line ? telling : undefined;
}
