import { refusal, type Verdict } from '../../../kit/engine/verdict.ts';
import { askOf, judge, type Ask } from './check.ts';
import {
  act,
  attack,
  changeZone,
  drop,
  endTurn,
  fightOf,
  minorAction,
  nextRound,
  playInitiative,
} from './combat.ts';
import { Dealer } from './dealer.ts';
import type { Event } from './events.ts';
import { objectionTo } from './legality.ts';
import type { CheckMove, Move } from './moves.ts';
import { gmHandSize, type HandOfFourGame } from './rules.ts';
import type { Table } from './table.ts';

function check(dealer: Dealer, move: CheckMove): void {
  const { game, table, events } = dealer;
  const { success, boon } = dealer.playCards(move, askOf(game, move));
  const { chase } = table;
  if (!success || !chase || chase.successes >= chase.needs) return;
  const to = Math.min(chase.needs, chase.successes + (boon ? game.chase.boon : 1));
  events.push({ type: 'chased', from: chase.successes, to, needs: chase.needs });
  chase.successes = to;
}

function flip(dealer: Dealer, { target, suit, royal }: Ask): void {
  const { game, table, events } = dealer;
  const card = dealer.flip(table.seats.length);
  if (!card) return;
  table.gm.discard.push(card);
  const ask = target !== undefined || suit || royal ? { target, suit, royal } : undefined;
  const result = judge(game, ask ?? {}, { terms: [{ card, sign: 'add' }] });
  events.push({ type: 'flipped', card, ask, result: { ...result, mishap: false } });
}

/** Everyone discards and draws. The GM holds cards only in a fight. */
function newHands(dealer: Dealer, type: 'combat-began' | 'combat-ended' | 'time-passed'): void {
  const { game, table, events } = dealer;
  events.push({ type });
  for (const seat of table.seats.keys()) dealer.newHand(seat, game.hand);
  const gm = table.seats.length;
  const perils = table.fight?.creatures.map(({ peril = 0, out }) => (out ? 0 : peril));
  if (perils) dealer.newHand(gm, gmHandSize(game, perils));
  else dealer.discardHand(gm);
}

function makeMove(dealer: Dealer, move: Move): void {
  const { game, table, events } = dealer;
  switch (move.do) {
    case 'check':
      return check(dealer, move);
    case 'flip':
      return flip(dealer, move);
    case 'start-chase':
      table.chase = { successes: 0, needs: move.needs ?? game.chase.successes };
      events.push({ type: 'chase-began', needs: table.chase.needs });
      return;
    case 'time-passes':
      if (table.fight) nextRound(table.fight);
      return newHands(dealer, 'time-passed');
    case 'start-combat':
      delete table.chase;
      table.fight = fightOf(table, move);
      return newHands(dealer, 'combat-began');
    case 'end-combat':
      delete table.fight;
      return newHands(dealer, 'combat-ended');
    case 'initiative':
      return playInitiative(dealer, move);
    case 'attack':
      return attack(dealer, move);
    case 'act':
      return act(dealer, move);
    case 'defend':
    case 'spend':
      return minorAction(dealer, move);
    case 'move':
      return changeZone(dealer, move);
    case 'end-turn':
      return endTurn(dealer, move.by);
    case 'drop':
      return drop(dealer, move.by);
  }
}

export function play(game: HandOfFourGame, table: Table, move: Move): Verdict<Table, Event> {
  const objection = objectionTo(game, table, move);
  if (objection) return refusal(objection);
  const dealer = new Dealer(game, table);
  makeMove(dealer, move);
  return { ok: true, state: dealer.table, events: dealer.events };
}
