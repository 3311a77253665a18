import fc from 'fast-check';
import { expect, test } from 'vitest';
import { houseRules } from '../../../../src/systems/daggerdeck/engine/house-rules.ts';
import { legalRolls } from '../../../../src/systems/daggerdeck/engine/legal-rolls.ts';
import { checkExamples } from '../../../../src/book/check-examples.ts';
import { objectionToSeating } from '../../../../src/systems/daggerdeck/engine/setup.ts';
import { played, undone } from '../../../../src/systems/daggerdeck/play/logged-table.ts';
import { playersOf, whyNotNames } from '../../../../src/systems/daggerdeck/play/players.tsx';
import { cardsOf, regrouped, seatingOf } from '../../../../src/systems/daggerdeck/play/regroup.ts';
import { makeSave, parseSave } from '../../../../src/systems/daggerdeck/play/save.ts';
import { examplesOf } from '../../../../src/systems/daggerdeck/play/log.tsx';
import { choiceTitles } from '../../../../src/systems/daggerdeck/widgets/rule-picker.tsx';
import { RULES } from '../../../built-in-rules.ts';
import { must } from '../engine/random-play.ts';
import { loggedTableOf, PARTY } from './tables.ts';

const START = loggedTableOf(PARTY);
const [MIRA, TOBIN, WREN] = PARTY.seats.map(({ name }, from) => ({ name, from }));

function changed(logged, { choice = logged.choice, players = [MIRA, TOBIN, WREN], cards }) {
  const { rules } = must(houseRules(RULES, choice));
  const lineup = { choice, rules, players, cards: cards ?? cardsOf(logged.table) };
  if (objectionToSeating(rules, seatingOf(lineup))) return logged;
  return regrouped(logged, lineup, choiceTitles(RULES, choice), 5);
}

test('a latecomer is dealt from the deck, and a leaver discards', () => {
  const { table, log } = changed(START, { players: [MIRA, WREN, { name: 'Ash' }] });
  expect(table.seats).toMatchObject([
    { name: 'Mira', hand: ['QH', '8S', '4D'], hope: 5 },
    { name: 'Wren', hand: ['9H', '2C', 'AD'] },
    { name: 'Ash', hand: ['3C', '10H', '5S'], hope: 2 },
  ]);
  expect(table.stocks[0].discard).toEqual(['6C', '6D', 'JS']);
  expect(table.fear).toBe(3);
  expect(log.map((it) => it.line)).toEqual(['Tobin leaves. Ash joins.']);
});

test('other twists leave the hands alone, but for a GM who can no longer overrule', () => {
  const after = changed(START, { choice: { game: PARTY.game, twists: ['double-risk'] } });
  expect(after.table.seats).toEqual(START.table.seats);
  expect(after.table.gm.hand).toEqual([]);
  expect(after.log[0].line).toBe('We now play Game 2, with Play a Double (Risk).');
  expect(undone(after).state).toEqual(START);
});

test('another game is dealt afresh, and keeps the tokens', () => {
  const { table, log } = changed(START, { choice: { game: 'five-roll-draw' } });
  expect(table.seats.map(({ hand, hope }) => [hand.length, hope])).toEqual([
    [5, 5],
    [5, 2],
    [5, 2],
  ]);
  expect(log[0].line).toContain('shuffled afresh');
});

test('no change is not logged', () => {
  expect(changed(START, {})).toBe(START);
});

test('a blank name never takes one that is in use', () => {
  const names = playersOf({ size: 3, typed: [{ name: 'Player 1' }, { name: 'Player 3' }] });
  expect(names.map((it) => it.name)).toEqual(['Player 1', 'Player 3', 'Player 4']);
});

test.each(['GM', 'gm', 'The GM', 'G.M.', 'Gamemaster'])('no player is called %s', (name) => {
  expect(whyNotNames([MIRA, { name }])).toContain(`can’t be called ${name}`);
});

test('names that differ only in case are one name', () => {
  expect(whyNotNames([MIRA, { name: 'MIRA' }])).toBe('Two players are called MIRA.');
  expect(whyNotNames([MIRA, { name: 'Gmork' }])).toBeUndefined();
});

test('a waiting Tag Team follows its starter, or is called off with a word', () => {
  const first = { do: 'roll', seat: 1, play: ['JS'], helpedBy: [2] };
  const waiting = { ...START, halfMade: { team: { starter: 1, first } } };
  expect(changed(waiting, { players: [TOBIN, WREN] }).halfMade.team).toMatchObject({
    starter: 0,
    first: { seat: 0, helpedBy: [1] },
  });
  for (const change of [{ players: [MIRA, WREN] }, { choice: { game: 'five-roll-draw' } }]) {
    const after = changed(waiting, change);
    expect(after.halfMade).toBeUndefined();
    expect(after.log[0].line).toContain('The Tag Team is called off.');
    expect(undone(after).state).toEqual(waiting);
  }
});

const changes = fc.record({
  choice: fc.constantFrom(
    undefined,
    { game: 'simple-rolls' },
    { game: 'three-roll-draw' },
    { game: 'five-roll-draw' },
    { game: 'five-roll-draw', twists: ['play-two', 'choosing-advantage'] },
  ),
  cards: fc.constantFrom(
    undefined,
    undefined,
    { decks: 'each', packs: 1, gmShares: false },
    { decks: 'shared', packs: 2, gmShares: true },
  ),
  stay: fc.subarray([0, 1, 2, 3]),
  join: fc.integer({ min: 1, max: 2 }),
  rolls: fc.nat(6),
});

test('after any changes, a table saves, exports and undoes to its start', () => {
  fc.assert(
    fc.property(fc.array(changes, { minLength: 1, maxLength: 4 }), (all) => {
      let logged = played(START, { do: 'roll', seat: 0, play: ['QH'] });
      for (const [round, { stay, join, rolls, ...change }] of all.entries()) {
        const players = [
          ...logged.table.seats.flatMap(({ name }, from) =>
            stay.includes(from) ? { name, from } : [],
          ),
          ...Array.from({ length: join }, (_, at) => ({ name: `Guest ${round}${at}` })),
        ];
        logged = changed(logged, { ...change, players });
        for (let made = 0; made < rolls; made++) {
          const seat = made % logged.table.seats.length;
          logged = played(logged, legalRolls(logged.rules, logged.table, { seat })[0]);
        }
      }
      const opened = must(parseSave(makeSave(logged))).logged;
      expect(opened).toEqual(logged);
      const checked = checkExamples(examplesOf(opened, 0, Infinity), 'a.yaml', RULES);
      expect(checked.problems).toEqual([]);
      expect(checked.played.flatMap((it) => it.steps)).toHaveLength(
        opened.log.filter((it) => it.move).length,
      );
      expect(opened.log.reduce((it) => undone(it).state, opened)).toEqual(START);
    }),
    { seed: 7, numRuns: 40 },
  );
});
