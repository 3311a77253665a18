import { expect, test } from 'vitest';
import { freshPacks, isKing, without } from '../../../../src/kit/engine/cards.ts';
import { play } from '../../../../src/systems/daggerdeck/engine/play.ts';
import { tableAtPair } from '../../../../src/systems/daggerdeck/engine/roll.ts';
import { viewOf } from '../../../../src/systems/daggerdeck/engine/view.ts';
import { oddsAfterPair } from '../../../../src/systems/daggerdeck/odds/roll-odds.ts';
import { chanceOfSuccess } from '../../../../src/systems/duality/odds/odds.ts';
import { loggedTableOf, PARTY } from '../play/tables.ts';

const { rules, table } = loggedTableOf({ ...PARTY, seats: [{ name: 'Mira', hand: '8S KD 4D' }] });
const [stock] = table.stocks;
const UNSEEN = without(freshPacks(1), ['8S', 'KD', '4D', '3C']).filter((it) => !isKing(it));

function rolled(move, next = []) {
  const deck = ['3C', ...next, ...without(stock.deck, ['3C', ...next])];
  const { events } = play(
    rules,
    { ...table, stocks: table.stocks.with(0, { ...stock, deck }) },
    move,
  );
  return events.find((it) => it.type === 'rolled').roll;
}

test.each([
  [{ advantage: 1, difficulty: 15 }, 1],
  [{ disadvantage: 1, difficulty: 9 }, 1],
  [{ advantage: 1, difficulty: 15, advantageCard: '4D' }, 1],
  [{ advantage: 1, difficulty: 16, advantageCard: 'KD' }, 1],
  [{ disadvantage: 1, helpers: 1, difficulty: 12 }, 2],
])('the odds after the pair are those of playing out every next card: %j', (call, draws) => {
  const move = { do: 'roll', play: ['8S'], ...call };
  const runs = UNSEEN.flatMap((card) =>
    draws === 1 ? [[card]] : without(UNSEEN, [card]).map((other) => [card, other]),
  );
  const successes = runs.filter((next) => rolled(move, next).outcome.success).length;

  const view = viewOf(rules, tableAtPair(rules, table, [{ ...move, advantageCard: undefined }]), 0);
  const odds = oddsAfterPair(rules, view, move, rolled(move).reading);
  expect(chanceOfSuccess(odds, call.difficulty).mul(runs.length).valueOf()).toBe(successes);
});
