import { expect, test } from 'vitest';
import { load } from './books.ts';

const page = (key, value) => `---\ntitle: A ${key}\n${key}: ${value}\n---\nText.\n`;
const game = (keys = 'hand: 4') => page('game', `{ id: four, system: daggerdeck, ${keys} }`);
const twist = (move, terms, id = 'odd') =>
  page('twist', `{ id: ${id}, move: ${move}, games: { four: ${terms} } }`);

test('a book inherits the core numbers that it does not set', async () => {
  const { book } = await load({
    'game.mdx': game(),
    'core.mdx': page('core', '{ hope: { max: 9 } }'),
  });
  expect(book.rules.core).toMatchObject({ hope: { start: 2, max: 9 }, fear: { max: 12 } });
  expect(book.rules.games).toEqual({
    four: {
      id: 'four',
      system: 'daggerdeck',
      title: 'A game',
      label: 'A game',
      hand: 4,
      hole: 0,
      kings: 'wild',
    },
  });
  expect(book.rules.twists).toEqual({});
});

test.each([
  [game('hole: 2'), '', 'Hole cards are dealt with a hand, and this game has none.'],
  [game('hand: 10, seats: 5'), '', '5 players would hold 50 cards, and a pack can deal 48.'],
  [game('hand: 53'), '', '"hand" is 53.'],
  [game('kings: wilde'), '', '"kings" is "wilde".'],
  [
    game(),
    page('core', '{ hope: { max: 2 } }'),
    '"costs.team" is 3 Hope, but a character holds at most 2.',
  ],
  [game(), page('core', '{ advantage: { die: 8 } }'), '"die" is 8.'],
  [
    game('hand: 1'),
    twist('play-two', '{}'),
    'This takes 2 cards in the hand, but in A game nobody ever has more than 1.',
  ],
  [
    game(),
    twist('play-two', '{ partners: hole }'),
    'This takes 2 Hole cards, but in A game nobody ever has more than 0.',
  ],
  [game(), twist('play-two', '{ needs: { sum: 25 } }'), 'No two cards add up to 25.'],
  [game(), twist('play-double', '{ needs: { sum: 7 } }'), 'No double adds up to 7.'],
  [
    game(),
    twist('play-double', '{ cost: { hope: 7 } }'),
    'This takes 7 Hope, but in A game nobody ever has more than 6.',
  ],
  [
    game(),
    twist('play-double', '{ partners: deck }'),
    '"partners" means nothing to the move play-double.',
  ],
  [game(), twist('play-double', '{ cots: 1 }'), 'Unknown key "cots".'],
  [
    game(),
    twist('play-double', '{}').replace('four:', 'foor:'),
    'The book has no game "foor" that takes twists.',
  ],
  [game(), twist('play-double', '{}', 'four'), 'The id "four" is already used at'],
])('rules that cannot be played are refused: %#', async (first, second, reason) => {
  const { book, problems } = await load({ 'a.mdx': first, ...(second && { 'b.mdx': second }) });
  expect(problems).toMatchObject([
    {
      severity: 'error',
      line: 3,
      message: expect.stringContaining(reason),
      fix: expect.any(String),
    },
  ]);
  expect(book).toBeUndefined();
});
