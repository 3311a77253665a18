import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardName } from '../../../../src/kit/engine/card-names.ts';
import { costOfMoving, whoseTurn } from '../../../../src/systems/hand-of-four/engine/count.ts';
import { play } from '../../../../src/systems/hand-of-four/engine/play.ts';
import { packOf } from '../../../../src/systems/hand-of-four/engine/rules.ts';
import { holderOf, startTable } from '../../../../src/systems/hand-of-four/engine/table.ts';
import { tell } from '../../../../src/systems/hand-of-four/engine/tell.ts';
import { gameOf } from '../../../../src/kit/engine/rule-set.ts';
import { RULES } from '../../../built-in-rules.ts';

const BOOK = gameOf(RULES, 'hand-of-four', 'hand-of-four');
const PARTY = [{ name: 'Ash', specialty: 'spades' }, { name: 'Bo' }];
const FOES = [
  { name: 'Rat', peril: 0, zone: 1 },
  { name: 'Mouse', peril: 0 },
  { name: 'Troll', peril: 5 },
];
const KINDS = `check check initiative initiative attack attack attack act defend spend move move
  end-turn drop flip time-passes time-passes start-combat start-combat start-chase end-combat`.split(
  /\s+/,
);

const night = fc.record({
  seed: fc.nat(),
  game: fc.constantFrom(BOOK, { ...BOOK, hand: 12, jokers: 2 }, { ...BOOK, hand: 1, jokers: 0 }),
  choices: fc.array(fc.array(fc.nat(999), { minLength: 6, maxLength: 6 }), {
    minLength: 80,
    maxLength: 160,
  }),
});

/** Mostly a legal move, and sometimes not. */
function moveFrom(table, [kind, who, count, other, push, adjust]) {
  const creatures = table.fight?.creatures.length ?? PARTY.length;
  const by = who % 2 ? (whoseTurn(table) ?? 0) : (who >> 1) % creatures;
  const move = { do: KINDS[kind % KINDS.length], by, foes: FOES, zones: ['gate', 'yard'] };
  const cards = move.do === 'move' && table.fight ? costOfMoving(table, by) : 1 + (count % 2);
  return {
    ...move,
    play: holderOf(table, by)
      .hand.slice(0, cards)
      .map((card, at) => ({ card, sign: at > 0 && count % 3 === 0 ? 'subtract' : 'add' })),
    against: other % creatures,
    to: other % 2,
    lowers: { who: other % creatures, amount: count % 9 },
    push: ['add', 'subtract'][push % 6],
    adjust: [1, -1][adjust % 12],
  };
}

function playNight({ seed, game, choices }, watch = () => {}) {
  let table = startTable(game, { party: PARTY }, seed).state;
  for (const choice of choices) {
    const move = moveFrom(table, choice);
    const saved = JSON.stringify(table);
    const verdict = play(game, table, move);
    expect(JSON.stringify(table)).toBe(saved);
    watch(table, move, verdict);
    if (verdict.ok) table = verdict.state;
  }
  return table;
}

const always = (holds) => fc.assert(fc.property(night, holds), { seed: 4, numRuns: 40 });

test('no card is lost or doubled, and no move touches the table that it was given', () => {
  const seen = new Set();
  always((it) => {
    const pack = packOf(it.game).sort().join();
    playNight(it, (_, move, verdict) => {
      seen.add(verdict.ok ? move.do : 'refused');
      if (!verdict.ok) return expect(verdict.reason).toMatch(/^[A-Z].*\.$/);
      for (const event of verdict.events) seen.add(event.cause);
      const { seats, gm, fight } = verdict.state;
      for (const { hand, deck, discard } of [...seats, gm]) {
        expect([...hand, ...deck, ...discard].sort().join()).toBe(pack);
      }
      expect(gm.hand.length).toBeLessThanOrEqual(
        fight ? Math.max(it.game.gm.most, it.game.hand) : 0,
      );
    });
  });
  expect([...seen]).toEqual(expect.arrayContaining([...KINDS, 'refused', 'joker', 'short-hand']));
});

test('a seed and the moves replay a night', () => {
  always((it) => {
    expect(playNight(it)).toEqual(playNight(structuredClone(it)));
  });
});

test('nobody takes two major actions in a round, goes below 0 or is engaged from afar', () => {
  always((it) => {
    const acted = new Set();
    playNight(it, (_, move, verdict) => {
      if (!verdict.ok) return;
      if (move.do === 'time-passes' || move.do === 'start-combat') acted.clear();
      if (move.do === 'attack' || move.do === 'act') {
        expect(acted.has(move.by)).toBe(false);
        acted.add(move.by);
      }
      const { creatures = [] } = verdict.state.fight ?? {};
      for (const { initiative = 0, engagedBy, zone } of creatures) {
        expect(initiative).toBeGreaterThanOrEqual(0);
        for (const by of engagedBy) expect(creatures[by]).toMatchObject({ zone, out: false });
      }
    });
  });
});

test('every move can be told, and a new hand stays secret', () => {
  always((it) => {
    playNight(it, (before, move, verdict) => {
      if (!verdict.ok) return;
      const telling = tell(it.game, before, verdict.events);
      const told = JSON.stringify(telling);
      expect(told).not.toMatch(/undefined|NaN/);
      expect(telling.outcome ?? telling.reasons[0] ?? telling.tallies[0]).toBeDefined();
      if (move.do !== 'time-passes') return;
      expect(telling.spreads).toEqual([]);
      for (const card of verdict.state.seats[0].hand) expect(told).not.toContain(cardName(card));
    });
  });
});
