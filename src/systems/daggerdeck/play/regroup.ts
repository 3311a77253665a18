import type { Who } from '../../duality/engine/deck-moves.ts';
import { dealTable, undealtTable, type Seating } from '../engine/setup.ts';
import { copyTable, holderAt, stockOf } from '../engine/table.ts';
import type { Table } from '../engine/table.ts';
import { withinLimit } from '../../duality/engine/spoils.ts';
import { listed } from '../../../kit/engine/words.ts';
import type { LoggedTable, InForce } from './logged-table.ts';
import { sameRules } from './save.ts';

export interface Player {
  name: string;
  /** Their seat until now. A newcomer has none. */
  from?: number;
}

export type Cards = Required<Omit<Seating, 'names'>>;

/** Who plays, by which rules and with which cards. */
export interface Lineup extends InForce {
  players: Player[];
  cards: Cards;
}

export function cardsOf({ seats, gm, stocks }: Table): Cards {
  const held = new Set(seats.map((seat) => seat.stock));
  return {
    decks: held.size > 1 ? 'each' : 'shared',
    packs: stocks[seats[0]?.stock ?? 0]?.packs === 2 ? 2 : 1,
    gmShares: held.has(gm.stock),
  };
}

export function seatingOf({ players, cards }: Lineup): Seating {
  return { ...cards, names: players.map((player) => player.name) };
}

/** Hands and decks stay as they are unless the game or the decks change. */
export function keepsCards({ rules, table }: LoggedTable, lineup: Lineup): boolean {
  const { decks, packs, gmShares } = cardsOf(table);
  const { cards } = lineup;
  const sameDecks = decks === cards.decks && packs === cards.packs && gmShares === cards.gmShares;
  return sameDecks && sameRules({ ...rules, moves: {} }, { ...lineup.rules, moves: {} });
}

/** Moves the old table's cards onto the new one. Hands that nobody holds now are discarded. */
function carryCards(before: Table, { rules, players }: Lineup, table: Table): void {
  const old = copyTable(before);
  const stayers = players.flatMap(({ from }, at): [Who, Who][] =>
    from === undefined ? [] : [[from, at]],
  );
  const gmHolds = rules.moves['choose-advantage']?.overrule !== undefined;
  for (const [was, now] of [...stayers, ['gm', 'gm'] as const]) {
    const [from, to] = [holderAt(old, was), holderAt(table, now)];
    table.stocks[to.stock] = stockOf(old, was);
    if (now === 'gm' && !gmHolds) continue;
    to.hand = from.hand.splice(0);
    to.hole = from.hole.splice(0);
  }
  for (const { stock, hand, hole } of [...old.seats, old.gm]) {
    old.stocks[stock]?.discard.push(...hand, ...hole);
  }
}

function tableFor(logged: LoggedTable, lineup: Lineup, seed: number): Table {
  const { table: before } = logged;
  const { core } = lineup.rules;
  const table = undealtTable(lineup.rules, seatingOf(lineup), seed);
  table.fear = withinLimit(core, 'fear', before.fear);
  for (const [at, seat] of table.seats.entries()) {
    const was = before.seats[lineup.players[at]?.from ?? -1];
    if (!was) continue;
    seat.hope = withinLimit(core, 'hope', was.hope);
    seat.stress = withinLimit(core, 'stress', was.stress);
    seat.teamed = was.teamed;
  }
  if (keepsCards(logged, lineup)) carryCards(before, lineup, table);
  return dealTable(lineup.rules, table).state;
}

function changesOf(logged: LoggedTable, lineup: Lineup, titles: readonly string[]): string[] {
  const { seats } = logged.table;
  const { players } = lineup;
  const [game, ...twists] = titles;
  return [
    ...seats.map(({ name }, at) => {
      const now = players.find((player) => player.from === at);
      if (!now) return `${name} leaves.`;
      return now.name !== name && `${name} is now ${now.name}.`;
    }),
    ...players.map(({ name, from }) => from === undefined && `${name} joins.`),
    JSON.stringify(logged.choice) !== JSON.stringify(lineup.choice) &&
      `We now play ${game}, with ${listed(twists) || 'no twists'}.`,
    !keepsCards(logged, lineup) && 'All the cards are shuffled afresh.',
  ].filter((it) => it !== false);
}

/**
 * The same table with other players or rules. Hope, Stress, Fear and the log go on.
 * `titles` names the new game and then its twists. The players must fit the decks.
 */
export function regrouped(
  logged: LoggedTable,
  lineup: Lineup,
  titles: readonly string[],
  seed: number,
): LoggedTable {
  const line = changesOf(logged, lineup, titles).join(' ');
  if (!line) return logged;
  const was = { choice: logged.choice, rules: logged.rules };
  return {
    choice: lineup.choice,
    rules: lineup.rules,
    table: tableFor(logged, lineup, seed),
    log: [...logged.log, { before: logged.table, was, line, why: '' }],
  };
}
