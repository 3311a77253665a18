import { expect, test } from 'vitest';
import { checkExamples } from '../../../src/book/check-examples.ts';
import { afterRoll, startSitting } from '../../../src/systems/rolls/widgets/sitting.ts';
import { RULES } from '../../built-in-rules.ts';
import { bare, named } from './rolls.ts';

const rolls = Object.fromEntries(
  Object.entries({
    move: named(`inputs: { stat: -1..3 }
dice: 2d6 + stat
outcomes: { Yes: 10+, "Yes, but": 7-9, No: 6- }
also: { Match: same(dice) == 2, "Low, slow": max(dice) < 5 }`).roll,
    omen: named('deck: { without: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K] }\ncards: { drawn: 3 }')
      .roll,
    pair: named('cards: { drawn: 2 }').roll,
    fate: bare('4dF'),
    digits: bare('2d66'),
    wild: bare('2d6r1!'),
  }).map(([id, roll]) => [id, { ...roll, id }]),
);
const OWN = { games: {}, twists: {}, rolls };

const check = (steps, rules = OWN) =>
  checkExamples(
    `steps:\n${steps.map((it) => `  - { do: roll, ${it} }\n`).join('')}`,
    'x.yaml',
    rules,
  );

test.each([
  [
    'of: move, with: { stat: 1 }, dice: 4 4, expect: { total: 9, outcome: "Yes, but", also: ["Low, slow", Match] }',
  ],
  ['of: move, with: stat=-1, dice: [6, 5], expect: { outcome: Yes, also: [] }'],
  ['of: move, dice: 6 6, expect: { total: 12, also: Match }'],
  ['of: move, with: { stat: 9 }, expect: { refused: true }'],
  ['of: fate, dice: + - 0 +, expect: { total: 1 }'],
  ['of: fate, dice: "−−0+", expect: { total: -1 }'],
  ['of: fate, dice: 1 -1 +1 1, expect: { total: 2 }'],
  ['of: digits, dice: 35 1 2, expect: { total: 47 }'],
  ['of: wild, dice: 1 6 1 2 3, expect: { total: 11 }'],
  [
    'of: pair, cards: QS 4H, expect: { total: 16, deck-size: 50 }',
    'of: pair, cards: QS AH, shuffle: true, expect: { discard-size: 2 }',
  ],
  ['of: omen, cards: AS AH AD', 'of: omen, cards: AH AS AC, expect: { deck-size: 1 }'],
])('holds: %s', (...steps) => {
  expect(check(steps)).toMatchObject({ problems: [], played: [{}] });
});

test.each([
  ['of: mvoe, dice: 1 1', 'no roll "mvoe"', 'Did you mean "move"?'],
  ['of: move, with: { stta: 1 }, dice: 1 1', 'no input "stta"', 'Did you mean "stat"?'],
  ['of: move, with: { stat: 4 }, dice: 1 1', 'Stat goes from -1 to 3', 'refused'],
  ['of: move, dice: 4', 'Too few faces: "dice" lists 1, and a d6 is still', 'every throw'],
  ['of: wild, dice: 2 6', 'Too few faces', 'explosions'],
  ['of: move, dice: 4 4 4', 'Too many faces: "dice" lists 3, and this roll takes 2', 'last one'],
  ['of: move, dice: 4 7', 'Throw 2 is a d6, which can\'t show "7"', '1 to 6'],
  ['of: digits, dice: 35 17', 'a d66, which can\'t show "17"', 'digits from 1 to 6'],
  ['of: fate, dice: + + + 2', 'a Fate die', '+, - or 0'],
  ['of: pair, cards: QS', 'Too few cards', 'order drawn'],
  ['of: move, dice: 1 1, cards: QS', 'Too many cards', 'Remove'],
  ['of: pair, cards: QS QS', 'more often than this deck holds it', 'another card'],
  [
    'of: pair, cards: QS 2H }\n  - { do: roll, of: pair, cards: 3H QS',
    'Queen of spades (QS) was drawn in an earlier step',
    'shuffle',
  ],
])('refuses %s', (step, message, fix) => {
  expect(check([`${step}, expect: { total: 0 }`]).problems).toMatchObject([
    {
      severity: 'error',
      line: 1 + step.split('\n').length,
      message: expect.stringContaining(message),
      fix: expect.stringContaining(fix),
    },
  ]);
});

test('Fate faces that start with a minus are told to take quotes', () => {
  const text = 'steps:\n  - do: roll\n    of: fate\n    dice: - + 0 0\n    expect: { total: 0 }';
  expect(checkExamples(text, 'x.yaml', OWN).problems).toMatchObject([
    { line: 4, fix: expect.stringContaining('quotes') },
  ]);
});

test('an update writes names that YAML reads back', () => {
  let step = 'of: move, dice: 4 4, expect: { total: 2, outcome: No, also: [] }';
  const { problems } = check([step]);
  for (const { rewrite } of problems)
    step = step.replace(`: ${rewrite.old}`, `: ${rewrite.replacement}`);
  expect(step).toContain('{ total: 8, outcome: "Yes, but", also: [Match, "Low, slow"] }');
  expect(check([step]).problems).toEqual([]);
});

test('another system’s example that forgot its game is told so', () => {
  const both = { ...RULES, rolls };
  expect(check(['play: QS, expect: { total: 1 }'], both).problems).toMatchObject([
    { message: '"game" is missing.' },
  ]);
  expect(check(['of: move, dice: 1 1, expect: { total: 2 }'], both).problems).toEqual([]);
  expect(check(['dice: 1 1, expect: { total: 2 }']).problems).toMatchObject([
    { message: '"of" is missing.' },
  ]);
});

test('the widget replays each step as the page draws it, and then rolls on', () => {
  const [{ live, steps }] = check([
    'of: omen, cards: AS AH AD',
    'of: move, with: { stat: 3 }, dice: 2 5',
    'of: omen, cards: AH AS AC',
    'of: wild, dice: 1 6 1 2 3, expect: { total: 11 }',
  ]).played;
  const props = JSON.parse(JSON.stringify(live.props));
  let sitting = startSitting(props, 7);
  for (const { telling } of steps) {
    sitting = afterRoll(sitting, props, true);
    expect(sitting.telling).toEqual(telling);
  }
  expect(afterRoll(sitting, props, true).thrown.length).toBeGreaterThanOrEqual(2);
});
