import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import { cardDieFor, type CardThrow, type Step } from './thrower.ts';
import { say } from './words/index.ts';

type Show<Element> = (card: Card) => string | Element;

function stepSaid<Element extends object>(step: Step, show: Show<Element>): (string | Element)[][] {
  if (step.is === 'tooHigh') return [[say('tooHigh')]];
  if (step.is === 'digits') return [[say('digits', { face: step.face })]];
  const { face, cards } = step;
  const last = cards.at(-1) ?? 'JOKER';
  const value = valueOf(last);
  const read = say.rich<Element>(
    face === value ? 'asItIs' : face < value ? 'countedRound' : 'black',
    { card: show(last), value, face, off: value - face },
  );
  const skipped = cards.slice(0, -1).map(show);
  return skipped.length > 0 ? [say.rich<Element>('skipped', { cards: skipped }), read] : [read];
}

/** "d6: Skip K♠. 9♥ is 9 − 6 = 3." `show` gives a card as text, or as any kind of element. */
export function readingOf<Element extends object>(
  { shape: { kind, faces }, steps, face }: CardThrow,
  show: Show<Element>,
): (string | Element)[] {
  const sentences = [
    [say('die', { kind, sides: kind === 'digits' ? (faces.at(-1) ?? 0) : faces.length })],
    ...steps.flatMap((step) => stepSaid(step, show)),
  ];
  if (steps.length === 0) sentences.push([say('oneFace')]);
  else if (kind === 'fate' || kind === 'own')
    sentences.push([say('standsFor', { face: String(face).replace('-', '−') })]);
  return sentences.flatMap((parts, at) => (at > 0 ? [' ', ...parts] : parts));
}

/** A sentence for each size of die that one card can't give fairly, on what is done instead. */
export function detoursOf(thrown: readonly CardThrow[]): string[] {
  const sizes = thrown.flatMap(({ shape }) => (shape.kind === 'digits' ? [] : shape.faces.length));
  return [...new Set(sizes)].flatMap((sides) => {
    const larger = cardDieFor(sides);
    if (larger === sides || sides === 1) return [];
    const tens = Math.ceil(sides / 10);
    return larger
      ? say('byLarger', { sides, larger })
      : say('byDigits', { sides, tens, most: tens * 10 });
  });
}
