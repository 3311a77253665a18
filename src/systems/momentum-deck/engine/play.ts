import { PACK, type Card } from '../../../kit/engine/cards.ts';
import { reshuffle } from '../../../kit/engine/piles.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { reasonOf, refusal, type Objection, type Verdict } from '../../../kit/engine/verdict.ts';
import { benefitOf, isAce, NO_BENEFIT, type Attack, type Benefit } from './benefit.ts';
import type { MomentumGame } from './rules.ts';
import { acesSeen, cardUnder, copyTable, draws, naming, type Role, type Table } from './table.ts';
import { say } from './words/index.ts';

export type Move =
  /** It ends any turn that is under way. */
  | { do: 'start-turn'; name?: string; role?: Role }
  | ({ do: 'attack' } & Attack)
  | { do: 'end-turn' | 'end-combat' }
  | { do: 'deal-map'; columns: number; rows: number }
  /** Puts a token on a square, or moves it there. Without a square, it leaves the map. */
  | { do: 'place'; name: string; square?: number };

export type Event =
  | { type: 'turn-began'; name: string; card?: Card }
  | { type: 'attacked'; attack: Attack; card?: Card; first: boolean; benefit: Benefit }
  | { type: 'reshuffled'; cause: 'aces' | 'combat-ended' | 'empty-deck' }
  | { type: 'map-dealt'; columns: number; cards: Card[] }
  | { type: 'placed'; name: string; square: number; card: Card };

/** A row of this many cards is as wide as most tables. */
export const MOST_ACROSS = 13;

export function objectionToMap(columns: number, rows: number, cards = PACK.length): Objection {
  if (
    ![columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MOST_ACROSS)
  ) {
    return say.message('mapSide', { most: MOST_ACROSS });
  }
  if (columns * rows <= cards) return undefined;
  return say.message('mapTooBig', { squares: columns * rows, cards });
}

function objectionTo(game: MomentumGame, table: Table, move: Move): Objection {
  const { turn, map } = table;
  switch (move.do) {
    case 'start-turn':
      if (!map || cardUnder(map, move.name ?? '')) return undefined;
      return say.message('notOnMap', naming(move.name));
    case 'attack':
      if (move.kind !== undefined && !byId(game.attacks, move.kind)) {
        return say.message('noSuchAttack', { kind: move.kind });
      }
      return turn ? undefined : say.message('startTurnFirst');
    case 'end-turn':
      return turn ? undefined : say.message('noTurn');
    case 'deal-map':
      if (map) return say.message('mapDealt');
      return turn
        ? say.message('endTurnFirst')
        : objectionToMap(move.columns, move.rows, table.deck.length);
    case 'place': {
      if (!map) return say.message('noMap');
      if (move.square === undefined) return undefined;
      if (!map.cards[move.square]) return say.message('noSuchSquare');
      const there = map.tokens.find((it) => it.square === move.square && it.name !== move.name);
      return there && say.message('squareTaken', naming(there.name));
    }
    case 'end-combat':
      return undefined;
  }
}

/** A sentence for the player, if the move isn't legal. */
export function whyNot(game: MomentumGame, table: Table, move: Move): string | undefined {
  return reasonOf(objectionTo(game, table, move));
}

function shuffle(table: Table, cause: Extract<Event, { type: 'reshuffled' }>['cause']): Event[] {
  reshuffle(table);
  return [{ type: 'reshuffled', cause }];
}

function endTurn(game: MomentumGame, table: Table): Event[] {
  const card = table.turn?.card;
  delete table.turn;
  if (!card || table.map) return [];
  table.discard.push(card);
  return isAce(card) && acesSeen(table) >= game.aces.reshuffle ? shuffle(table, 'aces') : [];
}

function startTurn(game: MomentumGame, table: Table, name: string, role: Role): Event[] {
  const events = endTurn(game, table);
  let card: Card | undefined;
  if (draws(table, role)) {
    if (!table.map && table.deck.length === 0) events.push(...shuffle(table, 'empty-deck'));
    card = table.map ? cardUnder(table.map, name) : table.deck.shift();
  }
  table.turn = { name, card, attacks: 0 };
  return [...events, { type: 'turn-began', name, card }];
}

function attack(game: MomentumGame, { turn }: Table, made: Attack): Event[] {
  if (!turn) return [];
  const first = turn.attacks++ === 0;
  const benefit = first && turn.card ? benefitOf(game, turn.card, made) : NO_BENEFIT;
  return [{ type: 'attacked', attack: made, card: turn.card, first, benefit }];
}

function place({ map, turn }: Table, name: string, square: number | undefined): Event[] {
  if (!map) return [];
  map.tokens = map.tokens.filter((token) => token.name !== name);
  const card = map.cards[square ?? -1];
  if (turn?.card && turn.name === name) turn.card = card;
  if (square === undefined || !card) return [];
  map.tokens.push({ name, square });
  return [{ type: 'placed', name, square, card }];
}

function endCombat(table: Table): Event[] {
  table.discard.push(...(table.map?.cards ?? (table.turn?.card ? [table.turn.card] : [])));
  delete table.map;
  delete table.turn;
  return shuffle(table, 'combat-ended');
}

function makeMove(game: MomentumGame, table: Table, move: Move): Event[] {
  switch (move.do) {
    case 'start-turn':
      return startTurn(game, table, move.name ?? '', move.role ?? 'player');
    case 'attack':
      return attack(game, table, move);
    case 'end-turn':
      return endTurn(game, table);
    case 'end-combat':
      return endCombat(table);
    case 'deal-map': {
      const { columns, rows } = move;
      const cards = table.deck.splice(0, columns * rows);
      table.map = { columns, cards, tokens: [] };
      return [{ type: 'map-dealt', columns, cards }];
    }
    case 'place':
      return place(table, move.name, move.square);
  }
}

export function play(game: MomentumGame, table: Table, move: Move): Verdict<Table, Event> {
  const objection = objectionTo(game, table, move);
  if (objection) return refusal(objection);
  const state = copyTable(table);
  return { ok: true, state, events: makeMove(game, state, move) };
}

/** Several moves as one: if any is refused, none is made. */
export function playAll(
  game: MomentumGame,
  table: Table,
  moves: readonly Move[],
): Verdict<Table, Event> {
  let state = table;
  const events: Event[] = [];
  for (const move of moves) {
    const verdict = play(game, state, move);
    if (!verdict.ok) return verdict;
    state = verdict.state;
    events.push(...verdict.events);
  }
  return { ok: true, state, events };
}
