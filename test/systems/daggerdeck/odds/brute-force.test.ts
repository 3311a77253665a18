import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { isKing, PACK, without } from '../../../../src/kit/engine/cards.ts';
import { Dealer } from '../../../../src/systems/daggerdeck/engine/dealer.ts';
import { legalRolls } from '../../../../src/systems/daggerdeck/engine/legal-rolls.ts';
import { makeRolls } from '../../../../src/systems/daggerdeck/engine/roll.ts';
import { undealtTable } from '../../../../src/systems/daggerdeck/engine/setup.ts';
import { copyTable } from '../../../../src/systems/daggerdeck/engine/table.ts';
import { viewOf } from '../../../../src/systems/daggerdeck/engine/view.ts';
import { oddsOfRolls } from '../../../../src/systems/daggerdeck/odds/roll-odds.ts';
import { chanceOf } from '../../../../src/systems/duality/odds/odds.ts';
import { houses } from '../engine/random-play.ts';

function orders(cards) {
  if (cards.length < 2) return [cards];
  return cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));
}

/** Few ranks, so that pairs, twelves and Kings are common. */
const FEW = PACK.filter((card) => /^(A|3|6|9|J|K)/.test(card));

/** A table whose cards are nearly all set aside, so that every order of the rest can be played. */
function smallTable(rules, cards, { unseen, discards, gmShares }) {
  const pool = [...cards];
  const hold = (count) => {
    const held = pool
      .filter((card) => rules.game.kings === 'wild' || !isKing(card))
      .slice(0, count);
    for (const card of held) pool.splice(pool.indexOf(card), 1);
    return held;
  };
  const table = undealtTable(rules, { gmShares }, 1);
  const [seat, stock] = [table.seats[0], table.stocks[0]];
  table.fear = seat.hope = 6;
  seat.hand = hold(Math.min(3, rules.game.hand));
  table.gm.hand = hold(rules.moves['choose-advantage'] ? 1 : 0);
  seat.hole = pool.splice(0, rules.game.hole);
  stock.deck = pool.splice(0, unseen - seat.hole.length);
  stock.discard = pool.splice(0, discards);
  stock.aside = without(PACK, [
    ...seat.hand,
    ...seat.hole,
    ...stock.deck,
    ...stock.discard,
    ...(gmShares ? table.gm.hand : []),
  ]);
  if (!gmShares) {
    const [deck, discard] = [pool.splice(0, 2), pool.filter((card) => !isKing(card)).slice(0, 2)];
    Object.assign(table.stocks[1], {
      deck,
      discard,
      aside: without(PACK, [...deck, ...discard, ...table.gm.hand]),
    });
  }
  return table;
}

/** Every table that looks the same to the roller. */
function lookalikes(rules, table, move) {
  const { gm, seats, stocks } = table;
  const gmHidden = gm.stock === 0 && !move.gmCard ? gm.hand : [];
  const gmDecks = gm.stock === 1 && move.gmCard ? orders(stocks[1].deck) : [undefined];
  return orders([...seats[0].hole, ...stocks[0].deck, ...gmHidden])
    .filter((order) => rules.game.kings === 'wild' || !order.slice(0, gmHidden.length).some(isKing))
    .flatMap((order) =>
      gmDecks.map((gmDeck) => {
        const [copy, cards] = [copyTable(table), [...order]];
        if (gmHidden.length > 0) copy.gm.hand = cards.splice(0, gmHidden.length);
        copy.seats[0].hole = cards.splice(0, seats[0].hole.length);
        copy.stocks[0].deck = cards;
        if (gmDeck) copy.stocks[1].deck = [...gmDeck];
        return copy;
      }),
    );
}

/** Plays the roll once for every way that each of its shuffles can fall. */
function tally(rules, table, move, share, found, settled = 0) {
  // The refill is left out, since it could need more cards than a small table has.
  const dealer = new Dealer(rules, table);
  makeRolls(dealer, move);
  const shuffle = dealer.events.filter((event) => 'deck' in event)[settled];
  if (!shuffle) {
    const { outcome } = dealer.events.find((event) => event.type === 'rolled').roll;
    const key = `${outcome.total} with ${outcome.with}`;
    found.chances.set(key, share.add(found.chances.get(key) ?? 0));
    return;
  }
  found.shuffles.add(shuffle.type);
  const all = orders(shuffle.deck);
  for (const order of all) {
    const stacked = copyTable(table);
    const stock = stacked.stocks[shuffle.stock];
    stock.stacked = [...(stock.stacked ?? []), ...order];
    tally(rules, stacked, move, share.div(all.length), found, settled + 1);
  }
}

const cases = fc.record({
  house: houses,
  cards: fc.noBias(fc.shuffledSubarray(FEW, { minLength: FEW.length })),
  size: fc.record({
    unseen: fc.integer({ min: 2, max: 4 }),
    discards: fc.nat(3),
    gmShares: fc.boolean(),
  }),
  call: fc.record({
    difficulty: fc.integer({ min: 8, max: 18 }),
    modifier: fc.integer({ min: -1, max: 2 }),
    advantage: fc.nat(1),
    disadvantage: fc.constantFrom(0, 0, 2),
    helpers: fc.nat(2),
  }),
  overrules: fc.boolean(),
  pick: fc.noBias(fc.nat(999)),
});

test('on small decks, the odds equal the engine run over every order of the cards', () => {
  const covered = new Set();
  fc.assert(
    fc.property(fc.noBias(cases), ({ house: { rules }, cards, size, call, overrules, pick }) => {
      const table = smallTable(rules, cards, size);
      const overruled = legalRolls(rules, table, { ...call, gmCard: table.gm.hand[0] });
      const moves = overrules && overruled.length > 0 ? overruled : legalRolls(rules, table, call);
      const at = pick % 2 ? moves.length - 1 : pick % moves.length;
      const move = moves[at];

      const found = { chances: new Map(), shuffles: new Set() };
      const tables = lookalikes(rules, table, move);
      try {
        for (const each of tables) tally(rules, each, move, new Fraction(1, tables.length), found);
      } catch (fault) {
        // Only a table this small can run out altogether.
        fc.pre(!/face up or set aside/.test(fault.message));
        throw fault;
      }

      // All moves are counted together, as a widget does, so that shared work is tested too.
      const odds = oddsOfRolls(rules, viewOf(rules, table, 0), moves)[at];
      const counted = odds.endings.map(
        (it) => `${it.total} with ${it.with}: ${chanceOf(odds, (one) => one === it).toFraction()}`,
      );
      expect(counted.sort()).toEqual(
        [...found.chances].map(([key, it]) => `${key}: ${it.toFraction()}`).sort(),
      );

      const king = (name, card) => card && `${name}${isKing(card) ? ' King' : ''}`;
      for (const it of [
        move.do,
        ...found.shuffles,
        king('chosen', move.advantageCard),
        king('overrule', move.gmCard),
      ])
        covered.add(it);
    }),
    { seed: 3, numRuns: 400 },
  );
  const wanted = [
    'roll',
    'play-two',
    'play-double',
    'reshuffled',
    'gathered',
    'chosen',
    'chosen King',
    'overrule',
    'overrule King',
  ];
  expect([...covered]).toEqual(expect.arrayContaining(wanted));
});
