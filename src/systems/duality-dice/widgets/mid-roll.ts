import type { Undone } from '../../../kit/widgets/parts/history.tsx';
import { namedResource } from '../../duality/engine/spoils.ts';
import { namedOutcome } from '../../duality/engine/tell-roll.ts';
import type { Event, EventOf } from '../engine/events.ts';
import type { DeathMove, Move, TagTeamMove } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { DiceRules } from '../engine/rules.ts';
import { characterAt, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { after, type Question, type Sitting } from './sitting.ts';
import { say } from './words/index.ts';

/*
 * The engine takes a move whole, with its choices made. The rules leave two of them until after the
 * dice, so such a move is tried first, and only its dice are shown until the player has answered.
 */

function whichResult(table: Table, move: TagTeamMove, events: Event[]): Question {
  const rolls = events.filter((event) => event.type === 'rolled');
  const answers = rolls.map(({ roll: { move: made, outcome } }, at) => ({
    label: say('result', {
      name: characterAt(table, made.who).name,
      total: outcome.total,
      judged: outcome.success !== undefined,
      outcome: namedOutcome(outcome),
      resource: outcome.with === 'critical' ? '' : namedResource(outcome.with),
    }),
    move: { ...move, pick: at === 0 ? 0 : 1 } as const,
  }));
  return { asks: say('whichResult'), answers };
}

/** Only the splits that waste nothing. A critical or a death leaves one. */
function howToSplit(table: Table, move: DeathMove, { cleared }: EventOf<'risked'>): Question {
  const { hp, stress: marked } = characterAt(table, move.who);
  const total = Math.min(cleared, hp + marked);
  const answers = Array.from({ length: Math.min(total, marked) + 1 }, (_, stress) => stress)
    .filter((stress) => total - stress <= hp)
    .map((stress) => ({
      label: say('split', { hp: total - stress, stress }),
      move: { ...move, stress },
    }));
  return { asks: say('howToSplit'), answers };
}

function questionOf(table: Table, move: Move, events: Event[]): Question | undefined {
  if (move.do === 'tag-team') return whichResult(table, move, events);
  const risked = events.find((event) => event.type === 'risked');
  return move.do === 'risk-it-all' && risked ? howToSplit(table, move, risked) : undefined;
}

function diceOnly(event: Event): Event[] {
  if (event.type === 'rolled') return [{ ...event, taken: false }];
  return ['paid', 'reshuffled', 'risked'].includes(event.type) ? [event] : [];
}

/** Makes a move, as far as any choice that its player has once the dice are down. */
export function begun(rules: DiceRules, sitting: Sitting, move: Move): Sitting {
  const { table } = sitting;
  const verdict = play(rules, table, move);
  const question = verdict.ok ? questionOf(table, move, verdict.events) : undefined;
  if (!verdict.ok || !question || question.answers.length < 2) return after(rules, sitting, move);
  const telling = tell(rules, table, verdict.events.flatMap(diceOnly));
  return { table, telling, question: { ...question, before: sitting.telling } };
}

export function withoutQuestion({ table, question }: Sitting): Undone<Sitting> | undefined {
  return question && { state: { table, telling: question.before }, what: say('unanswered') };
}
