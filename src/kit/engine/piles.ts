import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Card } from './cards.ts';

/**
 * A deck of any cards, and its discards. The functions here change the piles that they are given, so a move
 * works on a copy.
 */
export interface Piles<Kind = Card> {
  /** The top card is first. */
  deck: Kind[];
  discard: Kind[];
  /** The generator's state. Keeping it here lets a seed and the moves replay a game. */
  random: readonly number[];
  /** Cards that a worked example wants on top after a shuffle. Each leaves when it is placed. */
  stacked?: Kind[];
}

/** Streams of one seed don't overlap, so each deck at a table takes its own. */
export function seededRandom(seed: number, stream = 0): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // The first jump also hides how alike small seeds are.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return generator.getState();
}

/** A whole number from 1 to `sides`, and the generator's next state. */
export function rollDie(
  random: readonly number[],
  sides: number,
): { face: number; random: readonly number[] } {
  const generator = xoroshiro128plusFromState(random);
  return { face: uniformInt(generator, 1, sides), random: generator.getState() };
}

export function shuffledPiles<Kind>(
  cards: readonly Kind[],
  random: readonly number[],
): Piles<Kind> {
  const piles: Piles<Kind> = { deck: [...cards], discard: [], random };
  reshuffle(piles);
  return piles;
}

export function copyPiles<Held extends Piles<unknown>>(piles: Held): Held {
  return { ...piles, deck: [...piles.deck], discard: [...piles.discard] };
}

/** Shuffles the discards and what is left of the deck into a new deck. */
export function reshuffle<Kind>(piles: Piles<Kind>): void {
  const loose = [...piles.deck, ...piles.discard];
  const deck: Kind[] = [];
  if (piles.stacked) {
    piles.stacked = piles.stacked.filter((card) => {
      const at = loose.indexOf(card);
      if (at >= 0) deck.push(...loose.splice(at, 1));
      return at < 0;
    });
  }
  const generator = xoroshiro128plusFromState(piles.random);
  while (loose.length > 0) {
    deck.push(...loose.splice(uniformInt(generator, 0, loose.length - 1), 1));
  }
  piles.deck = deck;
  piles.discard = [];
  piles.random = generator.getState();
}
