import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../src/book/package-root.ts';
import { checkExamples } from '../../src/book/check-examples.ts';
import { RULES } from '../built-in-rules.ts';

const FOLDER = packagePath('test', 'fixtures', 'examples');
const FILES = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]);

const problemsOf = (text) =>
  checkExamples(text, 'x.yaml', RULES).problems.map((it) =>
    `${it.line}: ${it.message} ${it.fix ?? ''}`.trim(),
  );

test.each(FILES)('every example in %s holds', (name, text) => {
  const { played, problems } = checkExamples(text, name, RULES);
  expect(problems).toEqual([]);
  expect(played).toHaveLength(parse(text).length);
});

test('no-break spaces from a web page read as plain ones', () => {
  const text = `- game: three-roll-draw
  hand: QS 4H 7D
  deck: 3H
  steps:
    - do: roll
      play: QS
      expect: { total: 16, with: fear }`;
  expect(problemsOf(text)).toEqual([expect.stringContaining('expected total 16, actual 15')]);
  expect(problemsOf(text.replaceAll(' ', '\u00A0'))).toEqual(problemsOf(text));
});

test('each miss gives its line, title, expected and actual value', () => {
  const text = `- title: Wrong
  game: three-roll-draw
  hand: QS 4H 7D
  deck: 3H
  steps:
    - do: roll
      play: QS
      expect:
        total: 14
        hand: 7D
        with: fear
        odds: { critical: 2/30, fear: 1/2 }
`;
  const fix = 'Mend the example, or run "daggerdeck check --update".';
  expect(problemsOf(text).sort()).toEqual([
    `10: "Wrong", step 1: expected hand 7D, actual 4H 7D. ${fix}`,
    `12: "Wrong", step 1: expected odds.fear 1/2, actual 14/15. ${fix}`,
    `9: "Wrong", step 1: expected total 14, actual 15. ${fix}`,
  ]);
});

describe('a mistake in an example', () => {
  const step = 'steps: [{ do: roll, expect: { total: 5 } }]';
  test.each([
    [
      `game: simple-roll\n${step}`,
      '1: The book has no game "simple-roll". Did you mean "simple-rolls"?',
    ],
    [`game: simple-rolls\ndekc: 2H 3H\n${step}`, '2: Unknown key "dekc". Did you mean "deck"?'],
    [
      `game: simple-rolls\ndeck: 2H 1H\n${step}`,
      '2: "1H" is not a card. Write the rank, then the suit, like AS, 10H or QD.',
    ],
    [
      `game: simple-rolls\ndeck: 2H 3H\ndiscard: 2H\n${step}`,
      '3: The 2 of hearts (2H) is named more often than the deck holds it. Change one of them to another card.',
    ],
    [
      `game: simple-rolls\ndeck: JOKER\n${step}`,
      "2: This game's deck has no Joker (JOKER). Name another card.",
    ],
    [`game: simple-rolls\nhope: 7\n${step}`, '2: Nobody can have 7 Hope. Make it 6 or less.'],
    [`game: simple-rolls\nhope: lots\n${step}`, '2: "hope" is "lots". Make it a number.'],
    [
      `game: three-roll-draw\nhand: AS 2S 3S 4S\n${step}`,
      '2: Game 2 has 3 cards in a hand, and this names 4. Name fewer cards.',
    ],
    [
      `game: three-roll-draw\ntwists: [play-too]\n${step}`,
      '2: There is no twist "play-too". Did you mean "play-two"?',
    ],
    ['game: simple-rolls\nsteps: [{ do: rol }]', '2: "do" is "rol". Did you mean "roll"?'],
    [
      'game: simple-rolls\nsteps: [{ do: roll }]',
      '2: This example expects nothing. Give a step an "expect", like expect: { total: 11 }.',
    ],
    [
      'game: simple-rolls\nsteps: [{ do: roll, expect: { odds: {} } }]',
      '2: This example expects nothing. Give a step an "expect", like expect: { total: 11 }.',
    ],
    ['game: simple-rolls\nstep: []', '2: Unknown key "step". Did you mean "steps"?'],
    [
      'title: A: b\ngame: simple-rolls',
      '1: This value holds a colon, which YAML reads as a new key. Put the whole value in quotes, like title: "Game 1: Simple rolls".',
    ],
    ['', '1: This file holds no example. Add one, starting with a line like "- game: ID".'],
    [
      'game: simple-rolls\ndeck: 2H 3H\nsteps:\n- { do: roll, shuffled: 9S, expect: { total: 5 } }',
      '4: No shuffle in this step could put the 9 of spades (9S) on top. Name only cards that are shuffled during this step, or remove the key.',
    ],
    [
      'game: simple-rolls\ndeck: 2H 3H\nsteps:\n- { do: roll, expect: { success: true } }',
      '4: "Untitled example", step 1: expected success true, actual nothing. Give the step a difficulty, or remove this expectation.',
    ],
    [
      'game: three-roll-draw\nhand: 2H\nsteps:\n- { do: roll, play: 3H, expect: { total: 5 } }',
      '4: The 3 of hearts isn’t in the hand. So the move in "Untitled example", step 1, is refused. Change the move, or expect "refused: true".',
    ],
    [
      'title: Bluff\ngame: three-roll-draw\nhand: 2H\nsteps:\n- say: Hm.\n  do: roll\n  play: 3H\n  expect: { total: 5 }',
      '6: The 3 of hearts isn’t in the hand. So the move in "Bluff", step 1, is refused. Change the move, or expect "refused: true".',
    ],
  ])('%j', (text, problem) => expect(problemsOf(text)).toEqual([problem]));

  test('that holds only by the luck of an unnamed card is a warning', () => {
    const withTotal = (total) =>
      checkExamples(
        `game: simple-rolls\nsteps: [{ do: roll, expect: { total: ${total} } }]`,
        'x',
        RULES,
      );
    const lucky = Array.from({ length: 25 }, (_, total) => withTotal(total)).filter(
      (it) => it.played.length > 0,
    );
    expect(lucky.map((it) => it.problems)).toMatchObject([
      [{ severity: 'warning', cause: 'unnamed-card' }],
    ]);
  });
});

test('cards may be typed in lower case, with signs, with commas or as a list', () => {
  const text =
    'game: three-roll-draw\nhand: q♠, th,4d\ndeck: [3c]\nsteps: [{ do: roll, play: qs, expect: { total: 15, hand: [4D, 10H] } }]';
  expect(problemsOf(text)).toEqual([]);
});

test.each([
  ['nesting', '['.repeat(100_000)],
  ['nested lists', `${'- '.repeat(50_000)}a`],
  [
    'aliases',
    Array.from(
      { length: 12 },
      (_, at) => `a${at}: &a${at} [${at ? `*a${at - 1}, `.repeat(9) : 'x'}]`,
    ).join('\n'),
  ],
])('%s past the limit is refused', (_, text) => {
  expect(checkExamples(text, 'x', RULES).problems).toMatchObject([{ cause: 'limit' }]);
});

describe('whatever is done to an example, the reader gives only clear errors', () => {
  const examples = FILES.flatMap(([, text]) => parse(text));
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      -1,
      0,
      1,
      13,
      1e9,
      'rest',
      'JOKER',
      'KS KS',
      'AS',
      'gm',
      'constructor',
      '',
      null,
      [],
    ),
  );
  const pathsIn = (value) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...pathsIn(inner).map((path) => [key, ...path]),
        ])
      : [];
  const expectClear = (text) => {
    for (const problem of checkExamples(text, 'x.yaml', RULES).problems) {
      expect(problem).toMatchObject({ file: 'x.yaml', line: expect.any(Number) });
      expect(`${problem.message} ${problem.fix ?? ''}`).not.toMatch(
        /undefined|\[object|Invalid input|NaN/,
      );
    }
  };

  test('a value replaced', () => {
    fc.assert(
      fc.property(
        fc.noBias(fc.tuple(fc.constantFrom(...examples), fc.nat(999))),
        junk,
        ([example, pick], value) => {
          const changed = structuredClone(example);
          const paths = pathsIn(changed);
          const path = paths[pick % paths.length];
          path.slice(0, -1).reduce((it, key) => it[key], changed)[path.at(-1)] = value;
          expectClear(stringify(changed));
        },
      ),
      { seed: 1, numRuns: 1200 },
    );
  });

  test('characters typed into it', () => {
    const typed = fc.string({
      unit: fc.constantFrom(...'\n\t :-[]{}"\'*&!|>#,?%@K1'),
      maxLength: 3,
    });
    fc.assert(
      fc.property(
        fc.noBias(fc.tuple(fc.constantFrom(...examples), fc.nat(9999))),
        typed,
        ([example, pick], extra) => {
          const text = stringify(example);
          expectClear(
            text.slice(0, pick % text.length) + extra + text.slice((pick % text.length) + 1),
          );
        },
      ),
      { seed: 1, numRuns: 800 },
    );
  });
});
