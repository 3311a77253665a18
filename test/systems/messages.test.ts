import { expect, test } from 'vitest';
import * as engine from '../../src/exports/engine.ts';
import { RULES } from '../built-in-rules.ts';

const { dualityDice, handOfFour, momentumDeck, textOf } = engine;
const { rules: cards } = engine.houseRules(RULES, { game: 'simple-rolls' });
const dice = { core: RULES.core, game: RULES.games['duality-dice'] };
const four = RULES.games['hand-of-four'];
const roll = { do: 'roll', difficulty: 12, experiences: [2] };

const SYSTEMS = [
  {
    system: engine,
    rules: cards,
    table: engine.startTable(cards, { names: ['Wren'] }, 1).state,
    legal: roll,
    illegal: { do: 'draw-dice', sides: 6, count: 99 },
    refused: { code: 'daggerdeck.diceCount', values: { most: 12 } },
  },
  {
    system: dualityDice,
    rules: dice,
    table: dualityDice.startTable(dice, 'cards', 1),
    legal: roll,
    illegal: { do: 'hope-feature' },
    refused: { code: 'duality-dice.cannotPay', values: { hope: 2, owed: 3 } },
  },
  {
    system: handOfFour,
    rules: four,
    table: handOfFour.startTable(four, [{ name: 'Ash' }], 1),
    legal: { do: 'flip', target: 7, suit: 'hearts' },
    illegal: { do: 'end-combat' },
    refused: { code: 'hand-of-four.noFight', values: {} },
  },
  {
    system: momentumDeck,
    rules: RULES.games['momentum-deck'],
    table: momentumDeck.startTable('all', 1),
    legal: { do: 'start-turn', name: 'Ash' },
    illegal: { do: 'deal-map', columns: 8, rows: 8 },
    refused: { code: 'momentum-deck.mapTooBig', values: { squares: 64, cards: 52 } },
  },
];

const sent = (it) => JSON.parse(JSON.stringify(it));

test.each(SYSTEMS)('$refused.code comes with its sentence', (it) => {
  const verdict = sent(it.system.play(it.rules, it.table, it.illegal));
  expect(verdict).toMatchObject({ ok: false, ...it.refused, reason: textOf(verdict) });
  expect(it.system.whyNot(it.rules, it.table, it.illegal)).toBe(verdict.reason);
});

test.each(SYSTEMS)('each line of the telling of $legal.do has its message', (it) => {
  const { events } = it.system.play(it.rules, it.table, it.legal);
  const { messages, ...telling } = sent(it.system.tell(it.rules, it.table, events));
  expect(telling.reasons).not.toEqual([]);
  expect(messages.reasons.map((reason) => textOf(reason))).toEqual(telling.reasons);
  for (const line of ['sum', 'against']) {
    expect(messages[line] && textOf(messages[line])).toBe(telling[line]);
  }
  for (const part of [...telling.spreads, ...telling.tallies, telling.outcome]) {
    expect(textOf(part)).toBe(part.label ?? part.text);
  }
});
