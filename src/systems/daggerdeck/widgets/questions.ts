import type { Roll } from '../engine/events.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { whyNot } from '../engine/legality.ts';
import type { RollMove, TagTeamMove } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { seatAt, type Table } from '../engine/table.ts';
import { tellPairs, tellRoll } from '../engine/tell-roll.ts';
import { told, type Telling } from '../../../kit/engine/telling.ts';

/*
 * The engine takes a whole move at once, but some choices are made with cards already face up. So
 * the move is played on a copy, as far as it is known, and only those cards are shown.
 */

export interface Underway {
  move: RollMove | TagTeamMove;
  /** The rolls whose sideways card the GM has let stand. */
  stood: number[];
}

/** How far the table has got with its next move. */
export interface HalfMade {
  /** The seat that has asked for a Tag Team, and then its roll, which waits for the partner's. */
  team?: { starter: number; first?: RollMove };
  underway?: Underway;
}

export type Question =
  { asks: 'keep' | 'overrule'; at: number; roll: Roll } | { asks: 'pick'; rolls: Roll[] };

/** The move with one more choice made for its roll `at`. */
export function answered(
  { move, stood }: Underway,
  at: number,
  choice: Partial<RollMove>,
): Underway {
  if (move.do !== 'tag-team') return { stood, move: { ...move, ...choice } };
  const [first, second] = move.rolls;
  const rolls: TagTeamMove['rolls'] =
    at === 0 ? [{ ...first, ...choice }, second] : [first, { ...second, ...choice }];
  return { stood, move: { ...move, rolls } };
}

/** Undefined once the move is whole. */
export function nextQuestion(
  rules: HouseRules,
  table: Table,
  underway: Underway,
): Question | undefined {
  const { move, stood } = underway;
  const verdict = play(rules, table, move);
  if (!verdict.ok) return undefined;
  const rolls = verdict.events.flatMap((event) => (event.type === 'rolled' ? event.roll : []));
  for (const [at, roll] of rolls.entries()) {
    if (roll.move.do === 'play-two' && !roll.move.keep) return { asks: 'keep', at, roll };
    if (roll.overrule || stood.includes(at)) continue;
    const mayOverrule = table.gm.hand.some(
      (gmCard) => !whyNot(rules, table, answered(underway, at, { gmCard }).move),
    );
    if (mayOverrule) return { asks: 'overrule', at, roll };
  }
  return move.do === 'tag-team' && move.pick === undefined ? { asks: 'pick', rolls } : undefined;
}

/** What lies face up when the question is asked, and nothing that is drawn after it. */
export function tellSoFar(rules: HouseRules, table: Table, question: Question): Telling {
  if (question.asks === 'pick') {
    const spreads = question.rolls.map((roll) => ({
      label: seatAt(table, roll.seat).name,
      cards: tellRoll(rules, roll)
        .spreads.flatMap((spread) => spread.cards ?? [])
        .filter((shown) => shown.worth && !shown.spent),
    }));
    return { spreads, tallies: [], reasons: [] };
  }
  const { roll } = question;
  if (question.asks === 'overrule') {
    return told({ ...tellRoll(rules, { ...roll, helpers: [] }), tallies: [] });
  }
  return told(tellPairs(rules, roll));
}
