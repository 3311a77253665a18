import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../../src/book/package-root.ts';
import { engine } from '../../../src/exports/rolls.ts';
import { altOf } from '../../../src/kit/art/alt.ts';
import { draw } from '../../../src/kit/art/draw.tsx';
import { SITE_PALETTE } from '../../../src/kit/art/palette.ts';
import { play, startTable } from '../../../src/systems/rolls/engine/play.ts';
import { withOnTop } from '../../../src/systems/rolls/engine/retake.ts';
import { asListed } from '../../../src/systems/rolls/examples/faces.ts';
import { bare, named } from './rolls.ts';

const recipes = readFileSync(packagePath('docs', 'roll-recipes.md'), 'utf8');
const ROLLS = Object.fromEntries(
  [...recipes.matchAll(/```yaml\n([^`]*)```/g)]
    .flatMap(([, yaml]) => Object.entries(parse(yaml)))
    .map(([id, roll]) => [id, named(stringify(roll)).roll]),
);

function told(roll, faces, inputs = {}, cards = []) {
  const table = withOnTop(startTable(roll, {}, 1).state, cards);
  return engine.tell(
    roll,
    table,
    play(roll, table, { with: inputs }, asListed(faces).thrower).events,
  );
}

test.each([
  ['move', '4 3', { stat: -1 }, '4 + 3 − 1 = 6', 'No: the total is 6 or less.'],
  ['risk', '6 2 6', {}, 'Total 6', 'The total is the highest die (6). Triumph: 2 dice show 6.'],
  [
    'risk',
    '5 2',
    { pool: 0 },
    'Total 2',
    'The total is the lowest die (2). Lost: the total (2) is under 4.',
  ],
  [
    'effort',
    '1 7',
    { pool: 2 },
    '0 hits',
    'A die is a hit on 8 or more. Botch: the total is 0 and one die shows 1.',
  ],
  [
    'attack',
    '9',
    { bonus: 2 },
    '9 + 2 = 11',
    'The total is the die (9) + Bonus (2). Miss: the total (11) is under Defense (15).',
  ],
  [
    'skill',
    '30',
    {},
    'Total 30',
    'Success: the total (30) is no higher than Rating (50) and is higher than Rating (50) ÷ 5.',
  ],
  [
    'trait',
    '4 2 5',
    { step: 1 },
    'Total 6',
    'One die showed its top face, and rolled again. Only the highest counts. Success: the total is from 4 to 7.',
  ],
])('%s on %s gives its sum and says why', (id, faces, inputs, sum, reasons) => {
  const telling = told(ROLLS[id], faces, inputs);
  expect([telling.sum, telling.reasons.join(' ')]).toEqual([sum, reasons]);
});

test('a draw says what the cards are, and has no sum that nothing reads', () => {
  const telling = told(ROLLS.oracle, '', {}, ['4S', '4C']);
  expect(telling).toMatchObject({
    outcome: { text: 'No, An echo' },
    reasons: ['No: no card is a Joker and no card is red.', 'Also An echo: 2 cards match.'],
  });
  expect(telling.sum).toBeUndefined();
});

test('an outcome brings its text and tone', () => {
  const { roll } = named(
    'dice: d6\noutcomes: { Win: { if: otherwise, text: Take the pot., tone: good } }',
  );
  expect(told(roll, '3')).toMatchObject({ next: 'Take the pot.', outcome: { tone: 'good' } });
});

test.each([
  ['2dF', '- 0', '2dF: Fate die showing minus, Fate die showing blank.'],
  ['d66 + d%', '3 5 00', 'd66: d66 showing 35. d100: d100 showing 100.'],
  ['d[0,0,5]', '5', 'Die: die showing 5.'],
  [
    '2d6r1kh1',
    '1 2 5',
    '2d6: d6 showing 1 (rerolled, not counted), d6 showing 2 (not counted), d6 showing 5.',
  ],
  ['d6!>=5', '6 2', 'd6: d6 showing 6 (exploded, a hit), d6 showing 2.'],
  ['d6!!>=8', '6 2', 'd6: d6 showing 6 (exploded), d6 showing 2 (a hit, worth 8).'],
])('%s shows each throw for what it was', (notation, faces, alt) => {
  expect(altOf({ kind: 'spreads', spreads: told(bare(notation), faces).spreads })).toBe(alt);
});

function rolled(roll, seed, inputs = {}) {
  const { state } = engine.startTable(roll, {}, seed);
  return engine.tell(roll, state, engine.play(roll, state, { with: inputs }).events);
}

test.each(['100d10!>=8', '100d20', '1000d6'])('%s fits a digest page', (notation) => {
  const { width, height } = draw(
    { kind: 'table', telling: rolled(bare(notation), 1) },
    SITE_PALETTE,
  );
  expect(width).toBeLessThanOrEqual(300);
  expect(height).toBeLessThan(460);
});

test('says so when it shows only some of the dice', () => {
  const { spreads, reasons } = rolled(bare('1000d6'), 1);
  expect([spreads[0].dice.length, reasons]).toEqual([100, ['The first 100 of 1,000 are shown.']]);
});

test.each(Object.keys(ROLLS))('%s always gives a reason for its outcome', (id) => {
  const roll = ROLLS[id];
  const inputs = fc.record(
    Object.fromEntries(
      roll.inputs.map(({ name, from, to }) => [name, fc.integer({ min: from, max: to })]),
    ),
  );
  const check = fc.property(fc.integer(), inputs, (seed, given) => {
    const { outcome, reasons } = rolled(roll, seed, given);
    const [name] = outcome.text.split(', ');
    expect(reasons.join(' ')).toContain(`${name}: `);
    expect(reasons.join(' ')).not.toMatch(/undefined|NaN|\[object| {2}/);
  });
  fc.assert(check, { seed: 1, numRuns: 30 });
});
