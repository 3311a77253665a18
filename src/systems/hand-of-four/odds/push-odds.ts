import type Fraction from 'fraction.js';
import { without, type Card } from '../../../kit/engine/cards.ts';
import { chanceThat, mapped, uniform } from '../../../kit/odds/distribution.ts';
import { hasJoker, judge, SIGNS, type Ask, type Laid } from '../engine/check.ts';
import { packOf, type HandOfFourGame } from '../engine/rules.ts';

/** What a player can see of their own pack. The cards being played are still in `hand`. */
export interface Seen {
  hand: readonly Card[];
  discard: readonly Card[];
}

export interface PushOdds {
  success: Fraction;
  exact: Fraction;
  mishap: Fraction;
}

/** The chances of a push, for a player who picks the better sign once the card is up. */
export function pushOdds(game: HandOfFourGame, seen: Seen, ask: Ask, laid: Laid): PushOdds {
  const deck = without(packOf(game), [...seen.hand, ...seen.discard]);
  if (!deck) throw new RangeError('These cards are not all from one pack.');
  const flips = deck.length > 0 && !hasJoker(laid) ? deck : [undefined];
  const endings = mapped(uniform<Card | undefined>(flips), (card) => {
    const results = SIGNS.map((sign) => judge(game, ask, { ...laid, push: { card, sign } }));
    return { success: results.some((it) => it.success), exact: results.some((it) => it.exact) };
  });
  return {
    success: chanceThat(endings, (it) => it.success),
    exact: chanceThat(endings, (it) => it.exact),
    mishap: chanceThat(endings, (it) => !it.success),
  };
}
