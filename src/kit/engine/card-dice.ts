import { isKing, isRed, valueOf, type Card } from './cards.ts';

export const CARD_DICE = [2, 3, 4, 6, 8, 10, 12, 20] as const;
export type CardDie = (typeof CARD_DICE)[number];

/** Ace to Queen: a card without the Kings is a d12. */
export const CARD_SIDES = 12;

/** Counts round the die: 7 is 1 on a d6. Fair for any die whose sides divide 12. */
export function countRound(card: Card, sides: number): number {
  return ((valueOf(card) - 1) % sides) + 1;
}

/** What a card shows on a die, or undefined if it must be drawn again. */
export function dieFace(card: Card, sides: CardDie): number | undefined {
  if (isKing(card) || card === 'JOKER') return undefined;
  if (CARD_SIDES % sides === 0) return countRound(card, sides);
  const highest = sides === 20 ? 10 : sides;
  if (valueOf(card) > highest) return undefined;
  return valueOf(card) + (sides === 20 && !isRed(card) ? highest : 0);
}

export interface DrawnDie {
  sides: CardDie;
  /** All that were turned. The last one counts. */
  cards: Card[];
  face: number;
}

export function drawDie(sides: CardDie, draw: () => Card): DrawnDie {
  const cards: Card[] = [];
  for (;;) {
    const card = draw();
    cards.push(card);
    const face = dieFace(card, sides);
    if (face !== undefined) return { sides, cards, face };
  }
}
