import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardName } from '../../../../src/kit/engine/card-names.ts';
import { freshPacks, PACK } from '../../../../src/kit/engine/cards.ts';
import { houseRules } from '../../../../src/systems/daggerdeck/engine/house-rules.ts';
import { play } from '../../../../src/systems/daggerdeck/engine/play.ts';
import { startTable } from '../../../../src/systems/daggerdeck/engine/setup.ts';
import { tell } from '../../../../src/systems/daggerdeck/engine/tell.ts';
import { viewOf } from '../../../../src/systems/daggerdeck/engine/view.ts';
import { RULES } from '../../../built-in-rules.ts';
import { evenings, must, playEvening } from './random-play.ts';

const SEEDED = { seed: 1, numRuns: 80 };
const SIX = ['A', 'B', 'C', 'D', 'E', 'F'];

function cardsOf(table, at) {
  const { deck, discard, aside } = table.stocks[at];
  const held = [...table.seats, table.gm].filter((it) => it.stock === at);
  return [...deck, ...discard, ...aside, ...held.flatMap((it) => [...it.hand, ...it.hole])]
    .sort()
    .join();
}

function rulesFor(game, ...twists) {
  return must(houseRules(RULES, { game, twists })).rules;
}

describe('over random legal play', () => {
  test('no card is lost or doubled, and no hand is empty or too large', () => {
    const seen = new Set();
    fc.assert(
      fc.property(evenings, (evening) => {
        const { game } = evening.house.rules;
        for (const { after, events, move } of playEvening(evening)) {
          after.stocks.forEach((stock, at) =>
            expect(cardsOf(after, at)).toBe(freshPacks(stock.packs).sort().join()),
          );
          const sizes = after.seats.map((seat) => seat.hand.length);
          expect(sizes.filter((size) => size > game.hand || size < Math.min(1, game.hand))).toEqual(
            [],
          );
          for (const kind of [move.do, ...events.map((event) => event.type)]) seen.add(kind);
        }
      }),
      SEEDED,
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(['play-two', 'play-double', 'tag-team', 'reshuffled', 'gathered']),
    );
  });

  test('a seed replays, also from a table that was saved as JSON', () => {
    fc.assert(
      fc.property(evenings, (evening) => {
        const { rules } = evening.house;
        let table = must(startTable(rules, evening.seating, evening.seed)).state;
        const steps = playEvening(evening);
        for (const { move } of steps)
          table = must(play(rules, JSON.parse(JSON.stringify(table)), move)).state;
        expect(table).toEqual(steps.at(-1).after);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  test('no move changes the table that it was given, and a refusal gives only a reason', () => {
    const card = fc.constantFrom(...PACK);
    const wild = fc.record({
      do: fc.constantFrom('roll', 'play-two', 'play-double'),
      play: fc.array(card, { maxLength: 3 }),
      advantageCard: fc.option(card, { nil: undefined, freq: 2 }),
      seat: fc.nat(6),
    });
    let refused = 0;
    fc.assert(
      fc.property(evenings, wild, (evening, illegal) => {
        for (const { before, move } of playEvening(evening).slice(0, 15)) {
          const saved = JSON.stringify(before);
          play(evening.house.rules, before, move);
          const verdict = play(evening.house.rules, before, illegal);
          expect(JSON.stringify(before)).toBe(saved);
          if (verdict.ok) continue;
          expect(verdict).toEqual({
            ok: false,
            reason: expect.stringMatching(/^[A-Z].*\.$/),
            code: expect.stringMatching(/^(daggerdeck|duality)\./),
            values: expect.any(Object),
          });
          refused++;
        }
      }),
      { ...SEEDED, numRuns: 30 },
    );
    expect(refused).toBeGreaterThan(200);
  });

  test("a telling's sum is the roll's total, and it names no card that stayed face down", () => {
    fc.assert(
      fc.property(evenings, (evening) => {
        const { rules } = evening.house;
        const oneOfEach = {
          ...evening,
          seating: { ...evening.seating, decks: 'shared', packs: 1, gmShares: true },
        };
        for (const { before, events, after } of playEvening(oneOfEach)) {
          const telling = tell(rules, before, events);
          const rolled = events.find((event) => event.type === 'rolled' && event.taken);
          if (rolled)
            expect(telling.sum.split(' = ')[1].replace('−', '-')).toBe(
              String(rolled.roll.outcome.total),
            );
          if (events.some((event) => event.type === 'gathered' || event.type === 'dealt')) continue;
          const stayed = before.seats.flatMap((seat, at) =>
            [...seat.hand, ...seat.hole].filter((it) =>
              [...after.seats[at].hand, ...after.seats[at].hole].includes(it),
            ),
          );
          const shown = JSON.stringify(rolled ? events.filter((it) => it.type === 'rolled') : []);
          const told = JSON.stringify(telling);
          const secrets = stayed.filter((it) => !shown.includes(`"${it}"`));
          expect(
            secrets.filter((it) => told.includes(`"${it}"`) || told.includes(` ${cardName(it)}`)),
          ).toEqual([]);
        }
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });
});

describe('seating', () => {
  test('Game 3 seats six at one pack, and more at two or with a deck each', () => {
    const rules = rulesFor('five-roll-draw');
    const names = [...SIX, 'G'];
    expect(startTable(rules, { names: SIX }, 1).ok).toBe(true);
    expect(startTable(rules, { names }, 1).reason).toBe(
      'Game 3 seats at most 6 players at 1 pack.',
    );
    expect(startTable(rules, { names, packs: 2 }, 1).ok).toBe(true);
    expect(startTable(rules, { names, decks: 'each' }, 1).ok).toBe(true);
  });

  test('the GM starts with a Fear for each character, and a hand only to overrule with', () => {
    const plain = must(startTable(rulesFor('three-roll-draw'), { names: SIX }, 1)).state;
    const choosing = must(
      startTable(rulesFor('three-roll-draw', 'choosing-advantage'), {}, 1),
    ).state;
    expect([plain.fear, plain.gm.hand.length, choosing.gm.hand.length]).toEqual([6, 0, 3]);
  });

  test('the two doubles exclude each other, and Game 1 takes no twist', () => {
    expect(
      houseRules(RULES, { game: 'three-roll-draw', twists: ['double-hope', 'double-risk'] }).reason,
    ).toBe('Play a Double (Risk) and Play a Double (Hope) can’t both be on.');
    expect(houseRules(RULES, { game: 'simple-rolls', twists: ['play-two'] }).reason).toBe(
      'Play Two is not a twist for Game 1.',
    );
  });

  test('a King dealt under replace-on-deal is discarded at once, but not from the Hole', () => {
    const wild = rulesFor('five-roll-draw');
    const rules = { ...wild, game: { ...wild.game, kings: 'replace-on-deal' } };
    const table = must(startTable(rules, {}, 1)).state;
    Object.assign(table.seats[0], { hand: ['9H'], hole: [] });
    table.stocks[0].deck = ['3C', 'AS', 'KS', '2S', '3S', '4S', '5S', 'KH', '6S'];
    table.stocks[0].discard = [];
    const { seats, stocks } = must(play(rules, table, { do: 'roll', play: ['9H'] })).state;
    expect(seats[0]).toMatchObject({ hand: ['AS', '2S', '3S', '4S', '5S'], hole: ['KH', '6S'] });
    expect(stocks[0].discard).toEqual(['9H', '3C', 'KS']);
  });
});

describe('a view', () => {
  const hands = (view) => [...view.seats, view.gm].map((it) => it.hand !== undefined);
  const tableFor = (rules) => must(startTable(rules, { names: ['A', 'B'] }, 3)).state;

  test('holds its own hand, and no other hand, Hole card or deck', () => {
    const rules = rulesFor('five-roll-draw', 'choosing-advantage');
    const table = tableFor(rules);
    const view = viewOf(rules, table, 1);
    expect(hands(view)).toEqual([false, true, false]);
    expect(PACK.filter((card) => JSON.stringify(view).includes(`"${card}"`)).sort()).toEqual(
      table.seats[1].hand.toSorted(),
    );
  });

  test("with Cards on the Table holds every player's hand, but not the GM's", () => {
    const rules = rulesFor('five-roll-draw', 'choosing-advantage', 'cards-on-the-table');
    expect(hands(viewOf(rules, tableFor(rules)))).toEqual([true, true, false]);
  });
});

test.each([
  [[], ['A’s hand', 'Hole']],
  [['cards-on-the-table'], ['A’s hand', 'Hole', 'B’s hand']],
])('an example with the twists %j shows the hands that lie open', (twists, labels) => {
  const rules = rulesFor('five-roll-draw', ...twists);
  const table = must(startTable(rules, { names: ['A', 'B'] }, 1)).state;
  const move = { do: 'roll', play: table.seats[0].hand.slice(0, 1) } as const;
  const { spreads } = tell(rules, table, must(play(rules, table, move)).events, {
    showsHands: true,
  });
  expect(spreads.filter((it) => it.held).map((it) => it.label)).toEqual(labels);
});
