import { expect, test } from 'vitest';
import { played } from '../../../../src/systems/daggerdeck/play/logged-table.ts';
import { loggedTableOf, PARTY } from './tables.ts';

const roll = (seat, card) => ({ do: 'roll', seat, play: [card], difficulty: 14 });

test.each([
  [
    { ...roll(0, 'QH'), modifier: 1 },
    /^Mira rolls Queen of hearts and 3 of clubs: 12 \+ 3 \+ 1 = 16 against Difficulty 14\. Success with Hope\. Mira’s Hope 5 → 6\.$/,
  ],
  [
    { do: 'play-double', seat: 1, play: ['6C', '6D'], reaction: true },
    /^Tobin reacts with a double, 6 of clubs and 6 of diamonds: 6 \+ 6 = 12\. Critical success\./,
  ],
  [
    { do: 'tag-team', rolls: [roll(0, '8S'), roll(2, '9H')], pick: 1 },
    /^Mira and Wren Tag Team with 9 of hearts and 10 of hearts: 9 \+ 10 = 19 /,
  ],
  [{ do: 'draw-dice', by: 2, sides: 6 }, /^Wren draws 3 on d6\.$/],
  [{ do: 'risk-it-all', seat: 2 }, /^Wren risks it all: Stay up and clear 10\.$/],
  [{ do: 'adjust', fear: -1 }, /^Fear 3 → 2\.$/],
])('a move is one line of plain words (%#)', (move, line) => {
  expect(played(loggedTableOf(PARTY), move).log[0].line).toMatch(line);
});

test('the log never names a card of a new hand', () => {
  const seats = [{ name: 'Mira', hand: 'QH' }];
  const start = loggedTableOf({ game: PARTY.game, seats, deck: '3C 10H 5S 7D' });
  const { log, table } = played(start, roll(0, 'QH'));
  expect(table.seats[0].hand).toEqual(['10H', '5S', '7D']);
  expect(log[0].line + log[0].why).not.toMatch(/10 of|5 of|7 of/);
});
