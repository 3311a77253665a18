import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { wordsOf } from '../../../../src/site/content/words.ts';
import { forOneGame } from '../../../../src/systems/daggerdeck/play/one-game.ts';

test.each([
  ['1. Pay.\n   - In **Game 2**, two.\n   - In **Game 3**, three.', 'Pay. In Game 2, two.'],
  ['| | Game 2 | Game 3 |\n|-|-|-|\n| Costs | two | three |', 'Game 2 Costs two'],
  ['- In Game 3, as in Game 2.', 'In Game 3, as in Game 2.'],
  ['- Play both. In Game 3, pay too.', 'Play both. In Game 3, pay too.'],
  ['- In Game 30, nothing.', 'In Game 30, nothing.'],
  ['1. In Game 3, steps keep their numbers.', 'In Game 3, steps keep their numbers.'],
  ['In Game 3, Kings. In either game, Aces.', 'In Game 3, Kings. In either game, Aces.'],
])('a table of Game 2 loses only what is plainly another game’s (%#)', (markdown, words) => {
  const { children } = unified().use(remarkParse).use(remarkGfm).parse(markdown);
  expect(wordsOf({ type: 'root', children: forOneGame(children, 'Game 2', ['Game 3']) })).toBe(
    words,
  );
});
