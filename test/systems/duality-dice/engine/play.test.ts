import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARD_DICE } from '../../../../src/kit/engine/card-dice.ts';
import { PACK } from '../../../../src/kit/engine/cards.ts';
import { thrownIn } from '../../../../src/systems/duality-dice/engine/events.ts';
import { harmOf } from '../../../../src/systems/duality-dice/engine/harm.ts';
import { DEATH_MOVES, REST_MOVES } from '../../../../src/systems/duality-dice/engine/moves.ts';
import { play } from '../../../../src/systems/duality-dice/engine/play.ts';
import { tierOf } from '../../../../src/systems/duality-dice/engine/rules.ts';
import {
  amountOn,
  CONDITIONS,
  MOST_CHARACTERS,
  newCharacter,
  SOURCES,
  startTable,
  topOf,
} from '../../../../src/systems/duality-dice/engine/table.ts';
import { tell } from '../../../../src/systems/duality-dice/engine/tell.ts';
import { gameOf } from '../../../../src/kit/engine/rule-set.ts';
import { chanceOfHit } from '../../../../src/systems/duality-dice/odds/chances.ts';
import { RULES } from '../../../built-in-rules.ts';

const game = gameOf(RULES, 'duality-dice', 'duality-dice');
const rules = { core: RULES.core, game };
const SEEDED = { seed: 12, numRuns: 60 };

const who = fc.nat(1);
const flag = fc.boolean();
const few = fc.nat(2);
const kind = (...names) => fc.constantFrom(...names);
const roll = fc.record({
  do: kind('roll'),
  who,
  difficulty: fc.nat(25),
  advantage: few,
  disadvantage: few,
  helpers: fc.nat(12),
  experiences: fc.array(few, { maxLength: 1 }),
  target: fc.subarray([...CONDITIONS]),
});
const restMoves = fc.tuple(kind(...REST_MOVES), kind(...REST_MOVES));
const change = fc.integer({ min: -2, max: 3 });
const move = fc.oneof(
  roll,
  fc.record({ do: kind('tag-team'), rolls: fc.tuple(roll, roll) }),
  fc.record({ do: kind('gm-attack'), who, evasion: fc.nat(22), advantage: few }),
  fc.record({
    do: kind('roll-dice'),
    sides: kind(...CARD_DICE),
    count: fc.nat(13),
    critical: flag,
  }),
  fc.record({ do: kind('take-damage'), who, amount: fc.nat(9), armor: flag, resistant: flag }),
  fc.record({ do: kind('mark-stress'), who, amount: fc.nat(5) }),
  fc.record({
    do: kind('rest'),
    length: kind('short', 'long'),
    moves: fc.tuple(restMoves, restMoves),
  }),
  fc.record({ do: kind(...DEATH_MOVES), who, stress: few }),
  fc.record({ do: kind('adjust'), who, hope: change, hp: change, stress: change, fear: change }),
  fc.record({ do: kind('hope-feature', 'level-up', 'new-night'), who }),
);

test.each(SOURCES)('any evening with %s stays in bounds, replays and can be told', (source) => {
  const party = ['Ana', 'Bo'].map((name) => newCharacter(rules, { name, hpSlots: 4, armor: 2 }));
  const seen = new Set();
  fc.assert(
    fc.property(fc.integer(), fc.array(move, { minLength: 40, maxLength: 40 }), (seed, moves) => {
      let table = startTable(rules, { source, party }, seed).state;
      for (const next of moves) {
        const before = JSON.stringify(table);
        const verdict = play(rules, table, next);
        expect(JSON.stringify(table)).toBe(before);
        if (!verdict.ok) continue;
        seen.add(next.do);
        expect(JSON.stringify(play(rules, JSON.parse(before), next))).toBe(JSON.stringify(verdict));
        expect(JSON.stringify(tell(rules, table, verdict.events))).not.toMatch(/undefined|NaN/);
        table = verdict.state;
        const strays = [
          ...verdict.events.flatMap(thrownIn).filter((it) => it.face < 1 || it.face > it.sides),
          ...table.party.flatMap((character, at) =>
            ['hope', 'stress', 'fear', 'hp', 'armor', 'scars'].filter((track) => {
              const amount = amountOn(table, at, track);
              return amount < 0 || amount > topOf(rules, character, track);
            }),
          ),
        ];
        expect(strays).toEqual([]);
        expect([...table.deck, ...table.discard].sort().join()).toBe([...PACK].sort().join());
      }
    }),
    SEEDED,
  );
  expect(seen.size).toBe(14);
});

test('one pack serves the longest rest of the largest party', () => {
  const hungry = {
    ...rules,
    game: { ...game, rests: { ...game.rests, moves: 3, short: { die: 8, fear: 8, row: 3 } } },
  };
  const party = Array.from({ length: MOST_CHARACTERS }, () => newCharacter(rules));
  const moves = party.map(() => ['wounds', 'stress', 'armor']);
  const verdict = play(hungry, startTable(rules, { source: 'cards', party }, 1).state, {
    do: 'rest',
    length: 'short',
    moves,
  });
  expect(verdict.events.flatMap(thrownIn)).toHaveLength(3 * MOST_CHARACTERS + 1);
});

test('more damage never marks less, and armor or resistance never marks more', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(15), fc.nat(15), (amount, major, gap) => {
      const marks = (hit) => harmOf(game, [major, major + gap], { amount, ...hit }).marks;
      expect(marks({ amount: amount + 1 })).toBeGreaterThanOrEqual(marks({}));
      expect(marks({ resistant: true })).toBeLessThanOrEqual(marks({}));
      expect(marks({ armor: true })).toBe(Math.max(0, marks({}) - 1));
    }),
    SEEDED,
  );
});

test('each level is in its tier', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => tierOf(game, level)).join('')).toBe(
    '1222333444',
  );
});

test.each([
  { evasion: 12, modifier: 1 },
  { evasion: 12, advantage: 1 },
  { evasion: 30, disadvantage: 1 },
])('the odds of %o are those of playing every pair of faces', (attack) => {
  const table = startTable(rules, { source: 'dice' }, 0).state;
  const hits = Array.from({ length: 400 }, (_, at) => [(at % 20) + 1, Math.floor(at / 20) + 1])
    .map((loaded) => play(rules, { ...table, loaded }, { do: 'gm-attack', ...attack }))
    .filter(({ events }) => events[0].hit);
  expect(chanceOfHit(game, attack).mul(400).valueOf()).toBe(hits.length);
});
