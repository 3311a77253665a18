import { cardName } from '../engine/card-names.ts';
import type { Card } from '../engine/cards.ts';
import { shuffledPiles, type Piles } from '../engine/piles.ts';
import type { Path } from '../input/yaml.ts';
import { Impossible } from './player.ts';

/** Cards that an example names, and the key that names them. */
export interface Named<Cards = readonly Card[]> {
  path: Path;
  cards: Cards | undefined;
}

export interface Stacking {
  /** Every card of the deck. */
  pack: readonly Card[];
  deck: Named;
  discard: Named<readonly Card[] | 'rest'>;
  /** Hands, Hole cards and anything else that is out of the piles. */
  elsewhere: Named[];
}

/** The named cards where the example puts them, and the rest shuffled beneath the deck. */
export function stackPiles(stacking: Stacking, random: readonly number[]): Piles {
  const { pack, deck, discard, elsewhere } = stacking;
  const discarded = discard.cards === 'rest' ? [] : (discard.cards ?? []);
  const unnamed = [...pack];
  for (const { path, cards = [] } of [...elsewhere, deck, { ...discard, cards: discarded }]) {
    for (const card of cards) {
      const at = unnamed.indexOf(card);
      const name = `${cardName(card)} (${card})`;
      if (!pack.includes(card)) {
        throw new Impossible(path, `This game's deck has no ${name}.`, 'Name another card.');
      }
      if (at < 0) {
        const message = `The ${name} is named more often than the deck holds it.`;
        throw new Impossible(path, message, 'Change one of them to another card.');
      }
      unnamed.splice(at, 1);
    }
  }
  const piles = shuffledPiles(unnamed, random);
  const top = deck.cards ?? [];
  return discard.cards === 'rest'
    ? { ...piles, deck: [...top], discard: unnamed }
    : { ...piles, deck: [...top, ...piles.deck], discard: [...discarded] };
}

/** Makes sure that a step's `shuffled` cards all came out on top, and then forgets them. */
export function unstack(piles: Piles, path: Path): void {
  const [left] = piles.stacked ?? [];
  delete piles.stacked;
  if (!left) return;
  const message = `No shuffle in this step could put the ${cardName(left)} (${left}) on top.`;
  const fix = 'Name only cards that are shuffled during this step, or remove the key.';
  throw new Impossible(path, message, fix);
}
