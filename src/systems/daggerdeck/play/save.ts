import { freshPacks, isKing, without } from '../../../kit/engine/cards.ts';
import { asIs } from '../../../kit/engine/telling.ts';
import type { Who } from '../../duality/engine/deck-moves.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { objectionToSeating } from '../engine/setup.ts';
import type { Table } from '../engine/table.ts';
import { limitOf } from '../../duality/engine/spoils.ts';
import { refusal, type Refusal } from '../../../kit/engine/verdict.ts';
import { actorOf } from '../examples/facts.ts';
import { inForceAt, type LoggedTable } from './logged-table.ts';
import { savedTable, savedRules } from './save-schema.ts';

const FORMAT = 'daggerdeck-table';
const VERSION = 1;

export type Opened = { ok: true; logged: LoggedTable } | Refusal;

export function makeSave(logged: LoggedTable): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...logged });
}

/** What the engine takes for granted about a table, and a file can't be trusted for. */
function faultOf(rules: HouseRules, { stocks, seats, gm, fear }: Table): string | undefined {
  const { core, game } = rules;
  const holders = [...seats, gm];
  if (holders.some((it) => !stocks[it.stock])) return 'a deck is missing';
  if (holders.some((it) => it.hand.length > game.hand || it.hole.length > game.hole)) {
    return 'a hand has too many cards';
  }
  if (game.hand > 0 && seats.some((it) => it.hand.length === 0)) return 'a hand is missing';
  if (game.kings !== 'wild' && holders.some((it) => it.hand.some(isKing))) {
    return 'a hand holds a King';
  }
  const over = seats.some((it) => it.hope > core.hope.max || it.stress > limitOf(core, 'stress'));
  if (over || fear > core.fear.max) return 'Hope, Stress or Fear is past its limit';

  for (const [at, { deck, discard, aside, packs, random }] of stocks.entries()) {
    const held = holders.flatMap((it) => (it.stock === at ? [...it.hand, ...it.hole] : []));
    const unplaced = without(freshPacks(packs), [...deck, ...discard, ...aside, ...held]);
    if (unplaced?.length !== 0 || !aside.every(isKing)) return 'cards are missing or doubled';
    if (random.every((word) => word === 0)) return 'a deck can’t be shuffled';
    const names = seats.filter((it) => it.stock === at).map((it) => it.name);
    const seating = { names, packs: packs === 2 ? 2 : 1, gmShares: gm.stock === at } as const;
    if (names.length > 0 && objectionToSeating(rules, seating)) return 'too many share a deck';
  }
  return undefined;
}

function damaged(fault: string): Refusal {
  return refusal(asIs(`This saved table is damaged: ${fault}.`));
}

export function parseSave(text: string): Opened {
  let saved: { format?: unknown; version?: unknown } | null;
  try {
    saved = JSON.parse(text.replace(/^\uFEFF/, '')) as typeof saved;
  } catch {
    return text.includes(FORMAT)
      ? damaged('it is cut short or garbled')
      : damaged('it can’t be read');
  }
  if (saved?.format !== FORMAT) return refusal(asIs('This isn’t a saved table.'));
  if (typeof saved.version === 'number' && saved.version > VERSION) {
    return refusal(
      asIs('This table was saved by a newer version of the site. Reload the page to update.'),
    );
  }
  if (saved.version !== VERSION) return damaged('its version is missing');

  const parsed = savedTable.safeParse(saved);
  if (!parsed.success)
    return damaged(`"${parsed.error.issues[0]?.path.join('.')}" is wrong or missing`);
  const logged = parsed.data;
  const { log, halfMade } = logged;
  for (const [at, table] of [...log.map((entry) => entry.before), logged.table].entries()) {
    const fault = faultOf(inForceAt(logged, at).rules, table);
    if (fault) return damaged(fault);
  }
  if (log.some(({ move, was }) => !move === !was)) return damaged('a move is missing');
  const isEmpty = ({ seats }: Table, who: Who = 'gm'): boolean => who !== 'gm' && !seats[who];
  const astray =
    isEmpty(logged.table, halfMade?.team?.starter) ||
    log.some(({ before, move }) => isEmpty(before, move && actorOf(move)));
  return astray ? damaged('a move is made from an empty seat') : { ok: true, logged };
}

/** Compares only what a save keeps of them. */
export function sameRules(one: HouseRules, other: HouseRules): boolean {
  const kept = (rules: HouseRules): string => JSON.stringify(savedRules.safeParse(rules).data);
  return kept(one) === kept(other);
}
