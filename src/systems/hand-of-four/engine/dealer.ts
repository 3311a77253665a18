import { without, type Card } from '../../../kit/engine/cards.ts';
import { reshuffle } from '../../../kit/engine/piles.ts';
import { hasJoker, judge, type Ask, type Laid, type Result } from './check.ts';
import type { Event } from './events.ts';
import { cardsOf, type CardMove } from './moves.ts';
import type { HandOfFourGame } from './rules.ts';
import { copyTable, holderOf, type Table } from './table.ts';

/** Moves the cards on its own copy of a table, and records what happens. */
export class Dealer {
  readonly game: HandOfFourGame;
  readonly table: Table;
  readonly events: Event[] = [];

  constructor(game: HandOfFourGame, table: Table) {
    this.game = game;
    this.table = copyTable(table);
  }

  discardHand(who: number): void {
    const holder = holderOf(this.table, who);
    holder.discard.push(...holder.hand.splice(0));
  }

  /** A short deck gives a short hand: the new deck serves only the next draw. */
  newHand(who: number, wanted: number): void {
    const holder = holderOf(this.table, who);
    this.discardHand(who);
    holder.hand = holder.deck.splice(0, wanted);
    this.events.push({ type: 'drew', who, hand: [...holder.hand], wanted });
    if (holder.hand.length < wanted) this.#reshuffle(who, 'short-hand');
  }

  /** The top card, or none if the deck is empty. The caller discards it. */
  flip(who: number): Card | undefined {
    const card = holderOf(this.table, who).deck.shift();
    if (!card) this.#reshuffle(who, 'empty-deck');
    return card;
  }

  /** Plays a move's cards and any push, judges them and discards them. */
  playCards(move: CardMove, ask: Ask = {}): Result {
    const holder = holderOf(this.table, move.by);
    const cards = cardsOf(move);
    holder.hand = without(holder.hand, cards) ?? holder.hand;
    const laid: Laid = { terms: move.play, adjust: move.adjust };
    const before = this.events.length;
    // After a Joker there is nothing left to push for.
    if (move.push && !hasJoker(laid)) laid.push = { card: this.flip(move.by), sign: move.push };
    holder.discard.push(...cards, ...(laid.push?.card ? [laid.push.card] : []));

    const judged = judge(this.game, ask, laid);
    const unopposed = Object.keys(ask).length === 0;
    const result = unopposed ? { ...judged, success: !judged.joker, mishap: judged.joker } : judged;
    this.events.splice(before, 0, { type: 'played', move, laid, ask, result });
    if (result.joker) {
      this.discardHand(move.by);
      this.#reshuffle(move.by, 'joker');
      this.newHand(move.by, this.game.hand);
    }
    return result;
  }

  #reshuffle(who: number, cause: Extract<Event, { type: 'reshuffled' }>['cause']): void {
    reshuffle(holderOf(this.table, who));
    this.events.push({ type: 'reshuffled', who, cause });
  }
}

/** The card that a push would turn. Whoever shows it must go on to make that push. */
export function nextFlip(table: Table, who: number): Card | undefined {
  return holderOf(table, who).deck[0];
}
