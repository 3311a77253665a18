import { expect, test } from 'vitest';
import {
  makeRulesLink,
  parseRulesLink,
} from '../../../../src/systems/daggerdeck/play/rules-link.ts';

// Players have these links in their chats, so the spelling must not change.
test.each([
  ['#rules=tide', { game: 'tide', twists: [], options: [] }],
  ['#rules=tide&twists=a,b&options=c', { game: 'tide', twists: ['a', 'b'], options: ['c'] }],
  ['#rules=mar%C3%A9e', { game: 'marée', twists: [], options: [] }],
])('%s', (link, choice) => {
  expect(makeRulesLink(choice)).toBe(link);
  expect(parseRulesLink(link)).toEqual(choice);
});

test('a link survives a chat that escapes its commas, and other fragments are not links', () => {
  expect(parseRulesLink('#rules=tide&twists=a%2Cb,a&later=1').twists).toEqual(['a', 'b']);
  expect(['', '#rules', '#how-it-works', '#%'].map(parseRulesLink)).toEqual(
    Array(4).fill(undefined),
  );
});
