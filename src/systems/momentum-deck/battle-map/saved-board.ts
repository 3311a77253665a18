import { PACK } from '../../../kit/engine/cards.ts';
import { objectionToMap } from '../engine/play.ts';
import { ROLES } from '../engine/table.ts';
import { sizeOf, type Board } from './board.ts';

/** Each map of each page has a key of its own. */
export function keyOf(id: string): string {
  return `daggerdeck:map:${location.pathname}#${id}`;
}

const differ = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Throws for what hasn't even a board's shape. */
function isWhole({ map, cast }: Board): boolean {
  const { columns, rows } = sizeOf(map);
  const names = cast.map((it) => it.name);
  return (
    !objectionToMap(columns, rows) &&
    map.cards.every((card) => PACK.includes(card)) &&
    cast.every(({ name, role }) => typeof name === 'string' && ROLES.includes(role)) &&
    map.tokens.every(({ name, square }) => names.includes(name) && square in map.cards) &&
    [map.cards, names, map.tokens.map((it) => it.square)].every(differ)
  );
}

/** Undefined if storage is blocked, or holds no board. */
export function savedBoard(key: string): Board | undefined {
  try {
    const board = JSON.parse(localStorage.getItem(key) ?? '') as Board;
    return isWhole(board) ? board : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export function saveBoard(key: string, board: Board): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(board));
    return true;
  } catch {
    return false;
  }
}
