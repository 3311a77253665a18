import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollDice } from '../../../src/systems/rolls/engine/roll-dice.ts';
import { readDice } from '../../../src/systems/rolls/notation/sound.ts';
import { bare } from './rolls.ts';

function rolled(text, faces) {
  const left = [...faces];
  const result = rollDice(bare(text).dice[0].formula, {}, () => left.shift());
  expect(left).toEqual([]);
  return result;
}

test.each([
  ['2к6 − 1', [3, 4], 6, '3 + 4 − 1'],
  ['2 D6 × 10', [3, 4], 70, '(3 + 4) × 10'],
  ['4d6 kh3', [1, 5, 2, 6], 13, '5 + 2 + 6'],
  ['4d6dh', [1, 5, 2, 6], 8, '1 + 5 + 2'],
  ['2d6kh5', [1, 5], 6, '1 + 5'],
  ['2d6r<3', [1, 2, 3, 6], 9, '3 + 6'],
  ['d6ro1', [1, 1], 1, '1'],
  ['d6r1!', [6, 1, 2], 8, '8'],
  ['d2!', Array(10).fill(2), 20, '20'],
  ['2d6!kh1', [6, 1, 5], 7, '7'],
  ['2d6!>=5', [6, 5, 5], 3, '3'],
  ['2d6!!>=5', [6, 5, 5], 2, '2'],
  ['{d8!, d6! + 1}kh1', [7, 6, 1], 8, '7 + 1'],
  ['-d8/2', [7], -4, '−7 ÷ 2'],
  ['10 - 2d4', [1, 2], 7, '10 − (1 + 2)'],
  ['4dF', [-1, 0, 1, -1], -1, '−1 + 0 + 1 − 1'],
  ['d6/d[-1,1]', [3, -1], -3, '3 ÷ (−1)'],
  ['0d6', [], 0, '0'],
])('%s with %j is %i', (text, faces, value, working) => {
  expect(rolled(text, faces)).toMatchObject({ value, working });
});

test('d66 is read as digits, and d(66) has 66 sides', () => {
  const facesOf = (text) => rolled(text, [11]).dice[0].shape.faces.length;
  expect(['d66', 'd666', 'd(66)', 'd660'].map(facesOf)).toEqual([36, 216, 66, 660]);
});

test.each([
  ['4d6!kh3>=5', 8, /!!/],
  ['d6r<=6', 1, /fewer faces/],
  ['d6/(d4-2)', 3, /never 0/],
  ['d20+5>=15', 6, /Roll d20\+5 alone/],
  ['2d6>=7', 1, /named roll/],
  ['999999d999999', 1, /smaller die/],
  ['600d6+600d6', 7, /fewer/],
  ['2d6+', 5, /2d6 \+ 1/],
  ['2d', 3, /d6/],
  ['d0', 1, /d100/],
  ['2d6 + STR', 7, /input/],
  ['max(d6, d8)', 5, /kh1/],
  ['(d4)d6', 1, /number or an input/],
  ['d6*1.5', 4, /\/ 2/],
  ['(2d6', 5, /Close/],
  ['d6*1000000*1000000*1000000', 19, /smaller/],
  ['', 1, /2d6/],
])('%s is refused at column %i', (text, column, fix) => {
  expect(readDice(text)).toMatchObject({ ok: false, column, fix: expect.stringMatching(fix) });
});

test('any text is either rolled or refused with a column, a sentence and a fix', () => {
  const token = fc.constantFrom(
    ...'d d6 W20 2 0 66 % F [ ] { } ( ) , + - x / ! !! r ro kh dl >= = < if( max( count( not and 99999999 é'.split(
      ' ',
    ),
    ' ',
  );
  const text = fc.oneof(
    fc.array(token, { maxLength: 9 }).map((all) => all.join('')),
    fc.string({ unit: 'binary' }),
    fc.constant('('.repeat(499)),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const read = readDice(typed);
      if (read.ok) {
        let turn = 0;
        const { value } = rollDice(read.formula, {}, ({ faces }) => faces[turn++ % faces.length]);
        expect(Number.isSafeInteger(value)).toBe(true);
        return;
      }
      expect(read).toMatchObject({
        message: expect.stringMatching(/\.$/),
        fix: expect.stringMatching(/[.?]$/),
      });
      expect(read.column).toBeLessThanOrEqual(typed.length + 1);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
