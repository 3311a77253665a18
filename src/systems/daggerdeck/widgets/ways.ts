import { rankOf, valueOf, type Card } from '../../../kit/engine/cards.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { Call } from '../engine/legal-rolls.ts';
import type { RollMove } from '../engine/moves.ts';

/** How a player means to make a roll, before any card is picked. */
export interface Way {
  do: RollMove['do'];
  /** One more card is picked, last, as the advantage or disadvantage card. */
  sideways: boolean;
}

export const PLAINLY: Way = { do: 'roll', sideways: false };

export const PAIR_KINDS = ['play-two', 'play-double'] as const;

export function cardsPlayed({ game }: HouseRules, way: Way): number {
  return way.do === 'roll' ? Math.min(1, game.hand) : 2;
}

export function cardsPicked(rules: HouseRules, way: Way): number {
  return cardsPlayed(rules, way) + (way.sideways ? 1 : 0);
}

/** Every roll, legal or not, that starts with the cards at `picks`. */
export function rollsFrom(
  rules: HouseRules,
  hand: readonly Card[],
  call: Call,
  way: Way,
  picks: readonly number[] = [],
): RollMove[] {
  if (picks.length < cardsPicked(rules, way)) {
    return [...hand.keys()]
      .filter((at) => !picks.includes(at))
      .flatMap((at) => rollsFrom(rules, hand, call, way, [...picks, at]));
  }
  const play = picks.flatMap((at) => hand[at] ?? []);
  const advantageCard = way.sideways ? play.pop() : undefined;
  return [{ ...call, do: way.do, play, advantageCard }];
}

/** Of several illegal rolls, the one whose refusal says most: its cards fit, or nearly do. */
export function nearest(rules: HouseRules, rolls: readonly RollMove[]): RollMove | undefined {
  const miss = ({ do: kind, play = [] }: RollMove): number => {
    if (kind === 'play-double') return new Set(play.map(rankOf)).size;
    const needed = kind === 'roll' ? undefined : rules.moves[kind]?.needs?.sum;
    const sum = play.reduce((total, card) => total + valueOf(card), 0);
    return needed === undefined ? 0 : Math.abs(sum - needed);
  };
  return rolls.toSorted((one, other) => miss(one) - miss(other))[0];
}
