import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARD_DICE, dieFace } from '../../../src/kit/engine/card-dice.ts';
import { PACK } from '../../../src/kit/engine/cards.ts';
import { makeCards, parseCards } from '../../../src/kit/engine/notation.ts';
import { seededRandom, shuffledPiles } from '../../../src/kit/engine/piles.ts';

describe('notation', () => {
  test.each([
    ['QS 10H', ['QS', '10H']],
    ['qs, th; joker', ['QS', '10H', 'JOKER']],
    ['Q♠ 4♥️ 7♢ A♧', ['QS', '4H', '7D', 'AC']],
    ['', []],
  ])('reads "%s"', (text, cards) => expect(parseCards(text)).toEqual({ ok: true, cards }));

  test.each(['1S', '11H', 'SQ', 'Q', 'QX', '__proto__'])('refuses "%s" and quotes it', (word) => {
    expect(parseCards(`AS ${word}`).reason).toContain(`"${word}" is not a card`);
  });

  test('any text gives a reason, or cards that read back the same', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'a10tqKsh♠, ') }),
    );
    fc.assert(
      fc.property(text, (typed) => {
        const read = parseCards(typed);
        if (read.ok) expect(parseCards(makeCards(read.cards))).toEqual(read);
        else expect(read.reason).toMatch(/is not a card/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('the shuffle', () => {
  test('gives every order of four cards equally often, even from neighboring seeds', () => {
    const [shuffles, orders] = [24_000, new Map()];
    for (let seed = 0; seed < shuffles; seed++) {
      const order = shuffledPiles(PACK.slice(0, 4), seededRandom(seed)).deck.join();
      orders.set(order, (orders.get(order) ?? 0) + 1);
    }
    const even = shuffles / 24;
    const chiSquared = [...orders.values()].reduce(
      (sum, count) => sum + (count - even) ** 2 / even,
      0,
    );
    expect(orders.size).toBe(24);
    // A fair shuffle stays under this 999 times in 1,000.
    expect(chiSquared).toBeLessThan(49.7);
  });

  test('differs between the decks of one table', () => {
    expect(shuffledPiles(PACK, seededRandom(1, 0)).deck).not.toEqual(
      shuffledPiles(PACK, seededRandom(1, 1)).deck,
    );
  });
});

test.each(CARD_DICE)('a pack is a fair d%i', (sides) => {
  const faces = PACK.map((card) => dieFace(card, sides)).filter((face) => face !== undefined);
  const counts = Array.from(
    { length: sides },
    (_, at) => faces.filter((face) => face === at + 1).length,
  );
  expect(counts).toEqual(counts.map(() => faces.length / sides));
  expect(faces.length).toBeGreaterThanOrEqual(32);
});
