import type { Card } from '../../../kit/engine/cards.ts';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { isAce } from '../engine/benefit.ts';
import { play, type Move } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { startTable, type BattleMap } from '../engine/table.ts';
import type { Fighter } from '../widgets/cast.ts';
import { say } from './words/index.ts';

export type Size = MomentumGame['map'];

/** A map and those who fight on it. Every card that isn't on the map is in the deck. */
export interface Board {
  map: BattleMap;
  cast: readonly Fighter[];
}

export const LONGEST_NAME = 16;

export function sizeOf({ columns, cards }: BattleMap): Size {
  return { columns, rows: cards.length / columns };
}

function mapAfter(game: MomentumGame, move: Move, map?: BattleMap): BattleMap | undefined {
  const verdict = play(game, { ...startTable(game, {}, freshSeed()).state, map }, move);
  return verdict.ok ? verdict.state.map : undefined;
}

/** Without a square, the token leaves the map. */
export function moved(game: MomentumGame, board: Board, name: string, square?: number): Board {
  return { ...board, map: mapAfter(game, { do: 'place', name, square }, board.map) ?? board.map };
}

export function freeSquares({ cards, tokens }: BattleMap): number[] {
  return [...cards.keys()].filter((square) => !tokens.some((it) => it.square === square));
}

/** The players start from the top left, and the foes from the bottom right. */
export function withToken(game: MomentumGame, { map, cast }: Board, fighter: Fighter): Board {
  const square = freeSquares(map).at(fighter.role === 'player' ? 0 : -1);
  return moved(game, { map, cast: [...cast, fighter] }, fighter.name, square);
}

export function withoutToken(game: MomentumGame, board: Board, name: string): Board {
  return { ...moved(game, board, name), cast: board.cast.filter((it) => it.name !== name) };
}

/** `map` is dealt afresh if it is only a size. */
export function boardOf(game: MomentumGame, map: BattleMap | Size, cast: Board['cast']): Board {
  const dealt = 'cards' in map ? map : mapAfter(game, { do: 'deal-map', ...map });
  if (!dealt) throw new RangeError('One pack can’t make a map of this size.');
  return cast.reduce<Board>((board, it) => withToken(game, board, it), { map: dealt, cast: [] });
}

/** A second Goblin is "Goblin 2". */
export function freeName({ cast }: Board, typed: string, role: Fighter['role']): string {
  const name = typed.trim().replace(/\s+/g, ' ') || say('unnamed', { role });
  const isTaken = (it: string): boolean =>
    cast.some((fighter) => fighter.name.toLowerCase() === it.toLowerCase());
  let free = name;
  for (let number = 2; isTaken(free); number++) free = say('numbered', { name, number });
  return free;
}

/** A card from the deck to deal in an Ace's place. Another Ace would mend nothing. */
export function spareCard(game: MomentumGame, { cards }: BattleMap): Card | undefined {
  return startTable(game, {}, freshSeed()).state.deck.find(
    (it) => !isAce(it) && !cards.includes(it),
  );
}
