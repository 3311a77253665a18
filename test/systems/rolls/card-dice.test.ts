import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { PACK, type Card } from '../../../src/kit/engine/cards.ts';
import { detoursOf, readingOf } from '../../../src/systems/rolls/card-dice/reading.ts';
import { byCards } from '../../../src/systems/rolls/card-dice/thrower.ts';
import type { Shape } from '../../../src/systems/rolls/engine/pool.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const die = (sides: number): Shape => ({ kind: 'numbered', faces: upTo(sides) });
const FATE: Shape = { kind: 'fate', faces: [-1, 0, 1] };
const D66: Shape = {
  kind: 'digits',
  faces: upTo(6).flatMap((a) => upTo(6).map((b) => a * 10 + b)),
};

/**
 * Tries every run of cards in which none is drawn again. A card or a number that doesn't fit only
 * starts that draw afresh, so the faces are as likely as they are among these runs.
 */
function chancesOf(shape: Shape, draws: number) {
  const ways = new Map<number, number>();
  const again = new Error('A card was drawn again.');
  for (let run = 0; run < 52 ** draws; run++) {
    let drawn = 0;
    const { thrower } = byCards(({ faces }) => {
      if (faces.length < 52 || drawn === draws) throw again;
      return Math.floor(run / 52 ** drawn++) % 52;
    });
    try {
      const face = thrower(shape);
      ways.set(face, (ways.get(face) ?? 0) + 1);
    } catch (thrown) {
      if (thrown !== again) throw thrown;
    }
  }
  const all = [...ways.values()].reduce((sum, it) => sum + it);
  return Object.fromEntries(
    [...ways].map(([face, it]) => [face, new Fraction(it, all).toFraction()]),
  );
}

test.each([
  ...upTo(20)
    .slice(1)
    .map((sides) => [`d${sides}`, die(sides), 1] as const),
  ...[21, 30, 57, 100, 120, 200].map((sides) => [`d${sides}`, die(sides), 2] as const),
  ['dF', FATE, 1] as const,
  ['d66', D66, 2] as const,
])('a %s from cards is fair', (_, shape, draws) => {
  const each = `1/${shape.faces.length}`;
  expect(chancesOf(shape, draws)).toEqual(Object.fromEntries(shape.faces.map((it) => [it, each])));
});

test('a face that a die has twice comes twice as often', () => {
  expect(chancesOf({ kind: 'own', faces: [0, 0, 1, 1, 2] }, 1)).toEqual({
    0: '2/5',
    1: '2/5',
    2: '1/5',
  });
});

function thrownWith(shapes: Shape[], cards: string) {
  const wanted = cards.split(' ') as Card[];
  let pack: Card[] = [];
  const { thrower, thrown } = byCards(({ faces }) => {
    if (faces.length === 52) pack = [...PACK];
    const place = pack.indexOf(wanted.shift()!);
    pack.splice(place, 1);
    return place;
  });
  shapes.forEach((shape) => thrower(shape));
  return thrown;
}

test('the pack is shuffled between dice, so one card can come twice', () => {
  expect(thrownWith([die(6), die(6)], '9H 9H').map((it) => it.face)).toEqual([3, 3]);
});

test.each([
  [die(6), 'KS 9H', 'd6: Skip KS. 9H is 9 − 6 = 3.'],
  [die(20), 'QH JS 4C', 'd20: Skip QH and JS. 4C is black, so 4 + 10 = 14.'],
  [die(7), '8H 2D', 'd7: 8H is 8. That is too high, so draw again. 2D is 2.'],
  [die(100), '10H 10S', 'd100: 10H is 10. 10S is 10. As digits, that makes 100.'],
  [D66, '3H JS', 'd66: 3H is 3. JS is 11 − 6 = 5. As digits, that makes 35.'],
  [FATE, 'AH', 'dF: AH is 1. On this die, that stands for −1.'],
])('says how a die was read: %#', (shape, cards, said) => {
  expect(readingOf(thrownWith([shape], cards)[0]!, (card) => card).join('')).toBe(said);
});

test('says once which dice one card can’t give, and what is done instead', () => {
  const thrown = thrownWith([die(6), die(7), die(7), die(30)], 'AH AH AH AH AH');
  expect(detoursOf(thrown)).toEqual([
    'One card can’t give a fair d7, so a d8 is drawn until it fits.',
    expect.stringContaining('fair d30, so a d3 gives the tens and a d10 the ones'),
  ]);
});
