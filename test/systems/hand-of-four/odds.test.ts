import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueOf } from '../../../src/kit/engine/cards.ts';
import { SIGNS } from '../../../src/systems/hand-of-four/engine/check.ts';
import { play } from '../../../src/systems/hand-of-four/engine/play.ts';
import { packOf } from '../../../src/systems/hand-of-four/engine/rules.ts';
import { startTable } from '../../../src/systems/hand-of-four/engine/table.ts';
import { gameOf } from '../../../src/kit/engine/rule-set.ts';
import { reachOdds, singleCardOdds } from '../../../src/systems/hand-of-four/odds/hand-odds.ts';
import { pushOdds } from '../../../src/systems/hand-of-four/odds/push-odds.ts';
import { RULES } from '../../built-in-rules.ts';

const GAME = gameOf(RULES, 'hand-of-four', 'hand-of-four');

test('a card of 10 or more', () => {
  const { card, any, one } = singleCardOdds(GAME, { target: 10 });
  expect([card, any, one].map((it) => it.toFraction())).toEqual([
    '16/53',
    '2668/3445',
    '24864/58565',
  ]);
});

test.each([1, 10, 15, 39, 40])(
  'a hand of three reaches %i as often as a count of all hands says',
  (target) => {
    const values = packOf(GAME).map(valueOf);
    const totals = values.flatMap((one, at) =>
      values
        .slice(0, at)
        .flatMap((two, next) => values.slice(0, next).map((three) => one + two + three)),
    );
    const reaching = totals.filter((total) => total >= target).length;
    expect(reachOdds({ ...GAME, hand: 3 }, target).equals(reaching, totals.length)).toBe(true);
  },
);

test('the odds of a push equal the engine’s play with each card on top', () => {
  const ask = fc.record({
    target: fc.integer({ min: 1, max: 24 }),
    suit: fc.constantFrom('spades', undefined),
    royal: fc.boolean(),
  });
  const holds = (seed, deckSize, count, asked) => {
    const table = startTable(GAME, { party: [{ name: '' }] }, seed).state;
    const [seat] = table.seats;
    seat.discard = seat.deck.splice(deckSize);
    const terms = seat.hand.slice(0, count).map((card, at) => ({ card, sign: SIGNS[at % 2] }));
    const decks = deckSize
      ? seat.deck.map((_, at) => [...seat.deck.slice(at), ...seat.deck.slice(0, at)])
      : [[]];
    const results = decks.map((deck) =>
      SIGNS.map((push) => {
        const move = { do: 'check', by: 0, play: terms, push, ...asked };
        return play(GAME, { ...table, seats: [{ ...seat, deck }] }, move).events[0].result;
      }),
    );
    const odds = pushOdds(GAME, { hand: seat.hand, discard: seat.discard }, asked, { terms });
    const ways = (holdsFor) => results.filter(holdsFor).length;
    expect(
      odds.success.equals(
        ways((it) => it.some((r) => r.success)),
        decks.length,
      ),
    ).toBe(true);
    expect(
      odds.exact.equals(
        ways((it) => it.some((r) => r.exact)),
        decks.length,
      ),
    ).toBe(true);
    expect(
      odds.mishap.equals(
        ways((it) => it.every((r) => r.mishap)),
        decks.length,
      ),
    ).toBe(true);
  };
  const deckSize = fc.oneof(fc.constant(0), fc.nat(49));
  fc.assert(fc.property(fc.nat(), deckSize, fc.integer({ min: 1, max: 3 }), ask, holds), {
    seed: 4,
    numRuns: 150,
  });
});
