import Fraction from 'fraction.js';
import { makeCard, RANKS, SUITS, type Rank } from '../../../kit/engine/cards.ts';
import { houseRules, type Choice } from '../engine/house-rules.ts';
import type { DaggerdeckGame } from '../engine/rules.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { choose, once } from '../../../kit/odds/counting.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { askOddsOf } from './question.ts';

export const NUMBERED_RANKS: readonly Rank[] = RANKS.filter((rank) => rank !== 'K');

/**
 * The chance that a fresh hand holds two cards of one rank. With `from`, only ranks from there to
 * Queens count. With `exactlyOne`, nothing better than one pair does.
 */
export function chanceOfPair(
  game: DaggerdeckGame,
  { from, exactlyOne = false }: { from?: Rank; exactlyOne?: boolean } = {},
): Fraction {
  const dealt = game.kings === 'wild' ? RANKS : NUMBERED_RANKS;
  const ranks = from ? NUMBERED_RANKS.slice(RANKS.indexOf(from)).length : dealt.length;
  const suits = SUITS.length;
  const others = (dealt.length - ranks) * suits;

  const unpaired = (among: number, cards: number): bigint => {
    let ways = 0n;
    for (let singles = 0; singles <= cards; singles++) {
      ways += choose(among, singles) * BigInt(suits ** singles) * choose(others, cards - singles);
    }
    return ways;
  };
  const hands = choose(dealt.length * suits, game.hand);
  const ways = exactlyOne
    ? BigInt(ranks) * choose(suits, 2) * unpaired(ranks - 1, game.hand - 2)
    : hands - unpaired(ranks, game.hand);
  return new Fraction(ways, hands);
}

interface DoubleOdds {
  readonly rank: Rank;
  readonly holds: Fraction;
}

/** A book asks about the same doubles on several pages, and a preview asks again at each save. */
const counted = new Map<string, readonly DoubleOdds[]>();

/** How often each double stays a critical, from a fresh pack. It leaves out ranks that can't be played. */
export function doubleOdds(rules: RuleSet, choice: Choice): readonly DoubleOdds[] {
  return once(counted, JSON.stringify([houseRules(rules, choice), choice]), () =>
    RANKS.flatMap((rank) => {
      const play = [makeCard(rank, 'S'), makeCard(rank, 'H')];
      const answer = askOddsOf(rules, choice, { do: 'play-double', play });
      return answer.ok ? { rank, holds: chancesOf(answer.odds).critical } : [];
    }),
  );
}

/** The ranks whose double holds more often than not. */
export function safeDoubles(rules: RuleSet, choice: Choice): Rank[] {
  return doubleOdds(rules, choice)
    .filter(({ holds }) => holds.gt('1/2'))
    .map(({ rank }) => rank);
}
