import Fraction from 'fraction.js';
import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import { addWays, chanceThat } from '../../../kit/odds/distribution.ts';
import { judge, type Ask } from '../engine/check.ts';
import { packOf, type HandOfFourGame } from '../engine/rules.ts';
import { choose } from '../../../kit/odds/counting.ts';

export interface HoldingOdds {
  /** That one card of the pack is such a card. */
  card: Fraction;
  /** That a first hand holds at least one, and exactly one. */
  any: Fraction;
  one: Fraction;
}

export function holdingOdds(game: HandOfFourGame, wanted: (card: Card) => boolean): HoldingOdds {
  const pack = packOf(game);
  const good = pack.filter(wanted).length;
  const bad = pack.length - good;
  const hands = choose(pack.length, game.hand);
  return {
    card: new Fraction(good, pack.length),
    any: new Fraction(hands - choose(bad, game.hand), hands),
    one: new Fraction(BigInt(good) * choose(bad, game.hand - 1), hands),
  };
}

/** For a check made with a single card, and no specialty. */
export function singleCardOdds(game: HandOfFourGame, ask: Ask): HoldingOdds {
  return holdingOdds(game, (card) => judge(game, ask, { terms: [{ card, sign: 'add' }] }).success);
}

/** That a first hand can reach `target` by adding up its cards. A Joker is held back. */
export function reachOdds(game: HandOfFourGame, target: number): Fraction {
  const pack = packOf(game);
  // For each number of cards, the hands by their total.
  const hands = Array.from({ length: game.hand + 1 }, () => new Map<number, bigint>());
  hands[0]?.set(0, 1n);
  for (const card of pack) {
    for (let size = game.hand; size > 0; size--) {
      const [fewer = [], these] = [hands[size - 1], hands[size]];
      if (these) for (const [total, ways] of fewer) addWays(these, total + valueOf(card), ways);
    }
  }
  return chanceThat(hands[game.hand] ?? new Map<number, bigint>(), (total) => total >= target);
}
