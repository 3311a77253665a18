import type { Drawing } from '../../../src/kit/art/drawing.ts';
import { PACK, type Card } from '../../../src/kit/engine/cards.ts';
import type { Telling } from '../../../src/kit/engine/telling.ts';

const shown = (cards: readonly Card[]) => cards.map((card) => ({ card }));
const table = (telling: Partial<Telling>): Drawing => ({
  kind: 'table',
  telling: { spreads: [], tallies: [], reasons: [], ...telling },
});
const xs = Array.from({ length: 21 }, (_, at) => at + 5);
const falling = (middle: number) => xs.map((x) => 1 / (1 + Math.exp((x - middle) / 3)));
const BENEFITS = ['+1 to attack', 'Cover', 'High ground', 'Difficult terrain'];
const map = (columns: number, rows: number): Drawing => ({
  kind: 'map',
  columns,
  squares: PACK.slice(0, columns * rows).map((_, at) => ({
    card: PACK[(at * 23) % 52]!,
    text: BENEFITS[Math.floor(((at * 23) % 52) / 13)]!,
    token: at === 5 ? 'Ada' : undefined,
  })),
});

export const SAMPLES = {
  plain: table({
    spreads: [
      { label: 'Hand', held: true, cards: shown(['10D', '7C', 'AS']) },
      { label: 'Hole', held: true, cards: [{}, {}] },
      {
        label: 'Pair',
        cards: [
          { card: 'QH', worth: '12', decides: true },
          { card: '3S', worth: '3' },
        ],
      },
    ],
    sum: '12 + 3 + 2 = 17',
    against: 'Difficulty 15',
    outcome: { text: 'Success with Hope', tone: 'hope' },
    tallies: [{ label: 'Hope', from: 2, to: 3, tone: 'hope' }],
  }),
  king: table({
    spreads: [
      { label: 'Hand', held: true, cards: [] },
      {
        label: 'Pair',
        cards: [
          { card: 'KD', spent: true },
          { card: '9C', worth: '9', decides: true },
          { card: '4H', worth: '4' },
        ],
      },
      { label: 'Advantage', cards: [{ card: '8D', sideways: true, worth: '+4' }] },
    ],
    sum: '9 + 4 + 4 − 1 = 16',
    against: 'Difficulty 18',
    outcome: { text: 'Failure with Fear', tone: 'fear' },
    tallies: [{ label: 'Fear', from: 4, to: 5, tone: 'fear' }],
  }),
  crowded: table({
    spreads: [
      { label: 'Hand', held: true, cards: shown([...PACK.slice(17, 26), 'JOKER']) },
      { label: 'Hole', held: true, cards: shown(['2C', 'JD']) },
      { label: 'Turned up', cards: shown(PACK.slice(41, 51)) },
      { label: 'Risk', cards: shown(['JOKER', 'KS']) },
    ],
    outcome: { text: 'Critical success', tone: 'critical' },
    tallies: [
      { label: 'Hope', from: 5, to: 6, tone: 'hope' },
      { label: 'Stress', from: 2, to: 1 },
    ],
  }),
  dice: table({
    spreads: [
      {
        label: 'Duality Dice',
        dice: [
          { sides: 12, value: 11, name: 'Hope', tone: 'hope', decides: true },
          { sides: 12, value: 4, name: 'Fear', tone: 'fear' },
        ],
      },
      { label: 'Advantage', dice: [{ sides: 6, value: 5, worth: '+5' }] },
    ],
    sum: '11 + 4 + 5 = 20',
    against: 'Difficulty 12',
    outcome: { text: 'Hit', tone: 'good' },
  }),
  spreads: {
    kind: 'spreads',
    spreads: [
      { label: 'Все кости', dice: [4, 6, 8, 10, 12, 20].map((sides) => ({ sides, value: sides })) },
    ],
  },
  lines: {
    kind: 'lines',
    xLabel: 'Difficulty',
    yLabel: 'Chance of success',
    xs,
    series: [
      { label: 'Cards', tone: 'hope', shares: falling(13) },
      { label: 'Dice', tone: 'fear', shares: falling(14) },
      { label: 'Cards with advantage', tone: 'critical', shares: falling(17) },
    ],
  },
  bars: {
    kind: 'bars',
    most: 0.5,
    mark: { value: 0.083, label: 'Dice: 8.3%' },
    bars: [0.064, 0.21, 0.43].map((value, at) => ({
      label: ['No twist', 'Play a Double (Hope) in the five-roll draw, with a full Hole', 'Both'][
        at
      ]!,
      parts: [{ label: 'Critical', tone: 'critical', value }],
      text: `${(value * 100).toFixed(1)}%`,
    })),
  },
  stacked: {
    kind: 'bars',
    most: 1,
    bars: [0.06, 0.08].map((value, at) => ({
      label: at ? 'Dice' : 'Cards',
      parts: [
        { label: 'Hope', tone: 'hope', value: (1 - value) / 2 },
        { label: 'Critical', tone: 'critical', value },
        { label: 'Fear', tone: 'fear', value: (1 - value) / 2 },
      ],
    })),
  },
  smallMap: map(5, 3),
  largeMap: map(8, 6),
} satisfies Record<string, Drawing>;
