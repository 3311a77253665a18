import { nextFlip } from '../engine/dealer.ts';
import { cardsOf, type CardMove, type Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { isFoe, nameOf, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { theCard } from '../../../kit/engine/card-names.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import type { Undone } from '../../../kit/widgets/parts/history.tsx';
import type { Cast } from './encounters.ts';
import { awaited, firstPlan, isUp, moveOf, type Plan } from './plan.ts';
import { say } from './words/index.ts';

/** One moment of the widget's game. Undo goes back by these. */
export interface Sitting {
  table: Table;
  cast: Cast;
  plan: Plan;
  /** Counts the changes of the table, so that two like results are both shown. */
  turn: number;
  telling?: Telling;
  /** A push whose card is face up, and whose sign is still to choose. */
  pushing?: CardMove;
}

/** In a fight, whoever it waits for takes up their cards. Outside one, `last` keeps theirs. */
export function sittingAt(table: Table, cast: Cast, turn: number, last = 0): Sitting {
  const standing = table.fight?.creatures.findIndex(({ out }) => !out) ?? last;
  const who = awaited(table) ?? Math.max(0, standing);
  return { table, cast, turn, plan: firstPlan(table, who) };
}

export function after(game: HandOfFourGame, sitting: Sitting, move: Move): Sitting {
  const { table, cast, turn, plan } = sitting;
  const verdict = play(game, table, move);
  if (!verdict.ok) return sitting;
  const telling = tell(game, table, verdict.events);
  if (move.do === 'end-turn') {
    const next = awaited(verdict.state);
    const text =
      next === undefined ? say('countOver') : say('isUp', { name: nameOf(verdict.state, next) });
    telling.outcome = { text, tone: 'plain' };
  }
  return { ...sittingAt(verdict.state, cast, turn + 1, table.fight ? 0 : plan.by), telling };
}

/** Turns the card. A Joker or an empty deck leaves nothing to choose. */
export function afterFlip(game: HandOfFourGame, sitting: Sitting, move: CardMove): Sitting {
  const card = nextFlip(sitting.table, move.by);
  if (!card || card === 'JOKER') return after(game, sitting, { ...move, push: 'add' });
  const spreads = [
    { label: say('played'), cards: move.play.map((term) => ({ card: term.card })) },
    { label: say('pushed'), cards: [{ card }] },
  ];
  const telling = { spreads, tallies: [], reasons: [say('whichSign', { card: theCard(card) })] };
  return { ...sitting, turn: sitting.turn + 1, telling, pushing: move };
}

export function withoutPicks(sitting: Sitting): Sitting {
  return { ...sitting, plan: { ...sitting.plan, picks: [], adjust: 0 } };
}

/** While cards are picked, they are all that Undo takes back. */
export function pickingUndone(sitting: Sitting): Undone<Sitting> | undefined {
  const cards = cardsOf(moveOf(sitting.table, sitting.plan, {})).map(theCard);
  if (cards.length === 0) return undefined;
  return { state: withoutPicks(sitting), what: say('stepPicked', { cards }) };
}

/** What Undo calls the move that led to `next`, where its outcome alone wouldn't say. */
export function stepName(table: Table, move: Move, next: Sitting): string | undefined {
  if (move.do === 'end-turn') return say('stepEndedTurn', { name: nameOf(table, move.by) });
  if (!('play' in move)) return undefined;
  const flipped = next.pushing && nextFlip(table, move.by);
  if (flipped) return say('stepPushed', { card: theCard(flipped) });
  const cards = cardsOf(move).map(theCard);
  const name = nameOf(table, move.by);
  return say('stepPlayed', { name, deed: move.do, cards, count: cards.length });
}

/** The side that is left, once the other is all out. */
export function victor(table: Table): 'players' | 'foes' | undefined {
  const left = table.fight?.creatures.flatMap((it, who) => (it.out ? [] : isFoe(table, who)));
  if (!left || new Set(left).size > 1) return undefined;
  return left[0] ? 'foes' : 'players';
}

/** What the reader should do now, if the table says. */
export function promptOf({ table, plan }: Sitting): string | undefined {
  const { chase, fight, seats } = table;
  if (!fight) {
    if (chase && chase.successes >= chase.needs) return say('chaseWon');
    return seats.every(({ hand }) => hand.length === 0) ? say('outOfCards') : undefined;
  }
  const side = victor(table);
  if (side) return say('won', { side });
  const next = awaited(table);
  if (next === undefined) return say('roundOver');
  const name = nameOf(table, plan.by);
  if (fight.creatures[next]?.initiative === undefined) return say('playsInitiative', { name });
  return say('turn', { name, up: isUp(table, plan.by) });
}
