import { CARD_DICE, drawDie, type CardDie, type DrawnDie } from '../../../kit/engine/card-dice.ts';
import { PACK } from '../../../kit/engine/cards.ts';
import type { Shape } from '../engine/pool.ts';
import type { Thrower } from '../engine/roll-dice.ts';

export type Step =
  | ({ is: 'card' } & DrawnDie)
  /** The draws before it are read as one number. */
  | { is: 'digits'; face: number }
  | { is: 'tooHigh' };

/** How one throw of a die was got from the pack. */
export interface CardThrow {
  shape: Shape;
  steps: Step[];
  face: number;
}

/** The smallest die that one card gives and that has enough sides. Past a d20 there is none. */
export function cardDieFor(sides: number): CardDie | undefined {
  return CARD_DICE.find((it) => it >= sides);
}

/** Each draw is from a whole pack, since cards that are gone would change the odds. */
function drawOne(sides: CardDie, chance: Thrower, steps: Step[]): number {
  const pack = [...PACK];
  const drawn = drawDie(sides, () => {
    const place = chance({ kind: 'own', faces: [...pack.keys()] });
    return pack.splice(place, 1)[0] ?? 'JOKER';
  });
  steps.push({ is: 'card', ...drawn });
  return drawn.face;
}

/** As percentile dice are read: a top face is 0, and all zeros are the highest number. */
function drawDigits(tens: number, chance: Thrower, steps: Step[]): number {
  const high = drawNumber(tens, chance, steps) % tens;
  const face = high * 10 + (drawOne(10, chance, steps) % 10) || tens * 10;
  steps.push({ is: 'digits', face });
  return face;
}

/** From 1 to `sides`, each as likely as the next. */
function drawNumber(sides: number, chance: Thrower, steps: Step[]): number {
  if (sides === 1) return 1;
  const die = cardDieFor(sides);
  for (;;) {
    const face = die
      ? drawOne(die, chance, steps)
      : drawDigits(Math.ceil(sides / 10), chance, steps);
    if (face <= sides) return face;
    steps.push({ is: 'tooHigh' });
  }
}

function drawFace({ kind, faces }: Shape, chance: Thrower, steps: Step[]): number {
  if (kind !== 'digits') return faces[drawNumber(faces.length, chance, steps) - 1] ?? 0;
  const face = Number([...String(faces[0])].map(() => drawOne(6, chance, steps)).join(''));
  steps.push({ is: 'digits', face });
  return face;
}

/** Throws dice by drawing cards, which `chance` picks. Each throw is added to `thrown`. */
export function byCards(chance: Thrower): { thrower: Thrower; thrown: CardThrow[] } {
  const thrown: CardThrow[] = [];
  const thrower: Thrower = (shape) => {
    const steps: Step[] = [];
    const face = drawFace(shape, chance, steps);
    thrown.push({ shape, steps, face });
    return face;
  };
  return { thrower, thrown };
}
