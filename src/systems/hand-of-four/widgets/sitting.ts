import { nextFlip } from '../engine/dealer.ts';
import type { CardMove, Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { isFoe, nameOf, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { capitalized, theCard } from '../../../kit/engine/words.ts';
import { awaited, isUp } from './plan.ts';

/** One moment of the widget's game. Undo goes back by these. */
export interface Sitting {
  table: Table;
  telling?: Telling;
  /** A push whose card is face up, and whose sign is still to choose. */
  pushing?: CardMove;
}

export function after(game: HandOfFourGame, sitting: Sitting, move: Move): Sitting {
  const verdict = play(game, sitting.table, move);
  if (!verdict.ok) return sitting;
  const telling = tell(game, sitting.table, verdict.events);
  if (move.do === 'end-turn') {
    const next = awaited(verdict.state);
    const text =
      next === undefined
        ? 'The count is over'
        : `${capitalized(nameOf(verdict.state, next))} is up`;
    telling.outcome = { text, tone: 'plain' };
  }
  return { table: verdict.state, telling };
}

/** Turns the card. A Joker or an empty deck leaves nothing to choose. */
export function afterFlip(game: HandOfFourGame, sitting: Sitting, move: CardMove): Sitting {
  const card = nextFlip(sitting.table, move.by);
  if (!card || card === 'JOKER') return after(game, sitting, { ...move, push: 'add' });
  const spreads = [
    { label: 'Played', cards: move.play.map((term) => ({ card: term.card })) },
    { label: 'Pushed', cards: [{ card }] },
  ];
  const reasons = [`The push turns up ${theCard(card)}. Add it, or subtract it?`];
  return { table: sitting.table, telling: { spreads, tallies: [], reasons }, pushing: move };
}

/** The side that is left, once the other is all out. */
export function victor(table: Table): 'players' | 'foes' | undefined {
  const left = table.fight?.creatures.flatMap((it, who) => (it.out ? [] : isFoe(table, who)));
  if (!left || new Set(left).size > 1) return undefined;
  return left[0] ? 'foes' : 'players';
}

/** What the reader should do now. */
export function promptOf(table: Table, who: number): string {
  const { chase, fight, seats } = table;
  if (!fight) {
    if (chase && chase.successes >= chase.needs)
      return 'The chase is won. Try a fight, or a new deal.';
    return seats.every(({ hand }) => hand.length === 0)
      ? 'Everyone is out of cards, so Time Passes.'
      : '';
  }
  const won = victor(table);
  if (won) return `The ${won} have won.`;
  const next = awaited(table);
  if (next === undefined) return 'Everyone has had a turn. Let Time Pass.';
  const name = capitalized(nameOf(table, who));
  if (fight.creatures[next]?.initiative === undefined) return `${name} plays initiative.`;
  return isUp(table, who) ? `${name}’s turn.` : `${name} acts out of turn.`;
}
