import { expect, test } from 'vitest';
import { played, undone } from '../../../../src/systems/daggerdeck/play/logged-table.ts';
import { makeSave, parseSave } from '../../../../src/systems/daggerdeck/play/save.ts';
import { loggedTableOf, PARTY } from './tables.ts';

const ROLLED = played(loggedTableOf(PARTY), { do: 'roll', seat: 1, play: ['JS'] });
const first = { do: 'roll', seat: 0, play: ['QH'] };
const team = { starter: 0, first };
const both = { do: 'tag-team', rolls: [first, { do: 'roll', seat: 2, play: ['9H'] }] };
const WAITING = { ...ROLLED, halfMade: { team } };

test.each([
  [{ picking: { seat: 0, kind: 'play-two', picks: [1] } }, 'Mira’s half-made roll.', undefined],
  [{ underway: { move: first, stood: [] } }, 'Mira’s half-made roll.', undefined],
  [{ team }, 'Mira’s half of the Tag Team.', undefined],
  [{ team, underway: { move: both, stood: [] } }, 'Wren’s half-made roll.', { team }],
])('Undo takes back only the newest half, and names it (%#)', (halfMade, what, left) => {
  expect(undone({ ...ROLLED, halfMade })).toEqual({ what, state: { ...ROLLED, halfMade: left } });
});

test.each([
  { do: 'draw-dice', by: 'gm', sides: 20 },
  { do: 'draw-dice', by: 0, sides: 8 },
  { do: 'risk-it-all', seat: 1 },
  { do: 'adjust', fear: 1 },
  { do: 'new-night' },
])('a Tag Team waits through $do and a save, and Undo takes the newer move first', (move) => {
  const { logged } = parseSave(makeSave(played(WAITING, move)));
  expect(logged.halfMade.team).toMatchObject(team);
  expect(undone(logged)).toEqual({ what: logged.log[1].line, state: WAITING });

  const made = played(logged, both);
  expect([made.log.length, made.halfMade]).toEqual([3, undefined]);
  expect(undone(made).state).toEqual(logged);
});

test('a finished Tag Team is undone whole', () => {
  expect(undone(played(WAITING, both)).state).toEqual(ROLLED);
});
