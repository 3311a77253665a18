import { isRed, rankOf } from '../../../kit/engine/cards.ts';
import type { ShownDie, Spread } from '../../../kit/engine/telling.ts';
import type { Tone } from '../../../kit/engine/tones.ts';
import { capitalized, listed, theCard } from '../../../kit/engine/words.ts';
import type { Pair, Thrown } from './events.ts';

/* Dice and the cards that stand for them are told alike. */

export interface Piece extends Omit<ShownDie, 'sides' | 'value'> {
  die: Thrown;
  sideways?: boolean;
}

const DIE_NAMES: Partial<Record<Tone, string>> = { hope: 'Hope', fear: 'Fear' };

/** A real die shows its own face, so only a card needs to say what it counts for. */
export function spreadOf(label: string, pieces: readonly Piece[]): Spread {
  if (pieces.every(({ die }) => die.cards.length === 0)) {
    const dice = pieces.map(({ die, tone, spent, decides, worth }) => ({
      ...{ sides: die.sides, value: die.face, name: tone && DIE_NAMES[tone] },
      ...{ tone, spent, decides, worth },
    }));
    return { label, dice };
  }
  const cards = pieces.flatMap(({ die, spent, decides, sideways, worth = String(die.face) }) =>
    die.cards.map((card, at) =>
      at < die.cards.length - 1
        ? { card, sideways, spent: true }
        : { card, sideways, spent, decides, worth },
    ),
  );
  return { label, cards };
}

/** Without an owner, each die lies under its own name. */
export function pairSpreads({ dice: [hope, fear] }: Pair, owner?: string): Spread[] {
  const first: Piece = { die: hope, tone: 'hope', decides: hope.face >= fear.face };
  const second: Piece = { die: fear, tone: 'fear', decides: fear.face >= hope.face };
  if (owner || hope.cards.length > 0) return [spreadOf(owner || 'Drawn', [first, second])];
  return [spreadOf('Hope', [first]), spreadOf('Fear', [second])];
}

/** What settled the pair, as the start of a sentence. */
export function pairCause({ dice: [hope, fear], with: duality }: Pair): string {
  const higher = (hope.face > fear.face ? hope : fear).cards.at(-1);
  if (duality === 'critical') return higher ? 'The values match' : 'The dice match';
  if (!higher) return `The ${capitalized(duality)} die is higher`;
  return `The higher card, ${theCard(higher)}, is ${isRed(higher) ? 'red' : 'black'}`;
}

export function passedOver(dice: readonly Thrown[]): string[] {
  const cards = dice.flatMap((die) => die.cards.slice(0, -1));
  if (cards.length === 0) return [];
  return [
    `${capitalized(listed(cards.map(theCard)))} ${cards.length > 1 ? 'are' : 'is'} passed over.`,
  ];
}

/** How the cards were read as dice, all of one size. A die, or a card read as printed, needs no word. */
export function readings(dice: readonly Thrown[]): string[] {
  const faces = dice.flatMap(({ cards, face }) =>
    cards
      .slice(-1)
      .filter((card) => rankOf(card) !== String(face))
      .map((card) => `${theCard(card)} is ${face}`),
  );
  const read = dice[0] && faces.length > 0 ? [`On a d${dice[0].sides}, ${listed(faces)}.`] : [];
  return [...passedOver(dice), ...read];
}
