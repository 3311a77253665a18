import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../../../src/kit/engine/cards.ts';
import { isAce } from '../../../../src/systems/momentum-deck/engine/benefit.ts';
import { play } from '../../../../src/systems/momentum-deck/engine/play.ts';
import { FOE_RULES } from '../../../../src/systems/momentum-deck/engine/rules.ts';
import { ROLES, startTable } from '../../../../src/systems/momentum-deck/engine/table.ts';
import { tell } from '../../../../src/systems/momentum-deck/engine/tell.ts';
import { gameOf } from '../../../../src/kit/engine/rule-set.ts';
import { RULES } from '../../../built-in-rules.ts';

const GAME = gameOf(RULES, 'momentum-deck', 'momentum-deck');

const name = fc.constantFrom('Ash', 'Bo');
const move = (kind, weight, rest = {}) => ({
  weight,
  arbitrary: fc.record({ do: fc.constant(kind), ...rest }),
});
const night = fc.record({
  seed: fc.nat(),
  foes: fc.constantFrom(...FOE_RULES),
  moves: fc.array(
    fc.oneof(
      move('start-turn', 60, { name, role: fc.constantFrom(...ROLES) }),
      move('attack', 20, {
        kind: fc.constantFrom('strength', 'maneuver', 'spell', undefined),
        immune: fc.boolean(),
      }),
      move('end-turn', 10),
      move('place', 10, { name, square: fc.option(fc.nat(8), { nil: undefined }) }),
      move('deal-map', 2, { columns: fc.nat(8), rows: fc.nat(8) }),
      move('end-combat', 1),
    ),
    { minLength: 100, maxLength: 200 },
  ),
});

function playNight({ seed, foes, moves }, watch = () => {}) {
  let table = startTable(GAME, { foes }, seed).state;
  for (const next of moves) {
    const saved = JSON.stringify(table);
    const verdict = play(GAME, table, next);
    expect(JSON.stringify(table)).toBe(saved);
    if (!verdict.ok) continue;
    watch(table, verdict);
    table = verdict.state;
  }
  return table;
}

const always = (holds) => fc.assert(fc.property(night, holds), { seed: 4, numRuns: 50 });

test('no card is lost or doubled, and no move touches the table that it was given', () => {
  const seen = new Set();
  const pack = PACK.toSorted().join();
  always((it) => {
    playNight(it, (before, { state: { deck, discard, turn, map }, events }) => {
      for (const event of events) seen.add(event.cause ?? event.type);
      const out = map?.cards ?? (turn?.card ? [turn.card] : []);
      expect([...deck, ...discard, ...out].sort().join()).toBe(pack);
      expect(discard.filter(isAce).length).toBeLessThan(GAME.aces.reshuffle);
      expect(JSON.stringify(tell(GAME, before, events))).not.toMatch(/undefined|NaN/);
    });
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['aces', 'combat-ended', 'map-dealt', 'placed']),
  );
  expect(seen).not.toContain('empty-deck');
});

test('a seed and the moves replay a night', () => {
  always((it) => {
    expect(playNight(it)).toEqual(playNight(structuredClone(it)));
  });
});
