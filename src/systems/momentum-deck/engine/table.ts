import { PACK, type Card } from '../../../kit/engine/cards.ts';
import { copyPiles, seededRandom, shuffledPiles, type Piles } from '../../../kit/engine/piles.ts';
import type { Played } from '../../../kit/engine/verdict.ts';
import { isAce } from './benefit.ts';
import type { FoeRule, MomentumGame } from './rules.ts';

export const ROLES = ['player', 'boss', 'foe'] as const;
export type Role = (typeof ROLES)[number];

export interface Turn {
  name: string;
  /** Absent for a foe that doesn't draw. On a map, it is the card underfoot, and stays there. */
  card?: Card;
  attacks: number;
}

export interface BattleMap {
  columns: number;
  /** Row by row, from the top left. */
  cards: Card[];
  tokens: { name: string; square: number }[];
}

/** The one deck that everyone shares. Plain JSON, so that it can be sent to a page. */
export interface Table extends Piles {
  foes: FoeRule;
  turn?: Turn;
  map?: BattleMap;
}

export interface Setup {
  /** In place of the game's own rule. */
  foes?: FoeRule;
}

export function startTable(
  game: Pick<MomentumGame, 'foes'>,
  { foes = game.foes }: Setup,
  seed: number,
): Played<Table, never> {
  return { ok: true, state: { ...shuffledPiles(PACK, seededRandom(seed)), foes }, events: [] };
}

export function copyTable(table: Table): Table {
  const copy = copyPiles(table);
  if (table.turn) copy.turn = { ...table.turn };
  if (table.map) copy.map = { ...table.map, tokens: [...table.map.tokens] };
  return copy;
}

export function draws({ foes }: Table, role: Role): boolean {
  return role === 'player' || foes === 'all' || (foes === 'bosses' && role === 'boss');
}

/** Since the last shuffle, the one in play included. */
export function acesSeen({ discard, turn, map }: Table): number {
  return [...discard, ...(turn?.card && !map ? [turn.card] : [])].filter(isAce).length;
}

export function cardUnder({ cards, tokens }: BattleMap, name: string): Card | undefined {
  return cards[tokens.find((token) => token.name === name)?.square ?? -1];
}

/** A letter for the column and a number for the row: "B3". */
export function squareName(columns: number, square: number): string {
  return `${String.fromCharCode(65 + (square % columns))}${Math.floor(square / columns) + 1}`;
}

/** The values for a sentence about a creature, which may have no name. */
export function naming(name = ''): { name: string; named: boolean } {
  return { name, named: name !== '' };
}
