import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { altOf } from '../../../src/kit/art/alt.ts';
import { draw, drawIcon, drawInlineCard, pictureOf } from '../../../src/kit/art/draw.tsx';
import type { Drawing } from '../../../src/kit/art/drawing.ts';
import { paletteOf, SITE_PALETTE, type Palette } from '../../../src/kit/art/palette.ts';
import { phonePicture } from '../../../src/kit/art/phone-picture.ts';
import type { Picture } from '../../../src/kit/art/picture.ts';
import { cardBlock } from '../../../src/kit/art/playing-card.tsx';
import { SUIT_PATHS } from '../../../src/kit/art/signs.tsx';
import { DEFAULT_COLORS } from '../../../src/kit/art/theme.ts';
import { PACK, SUITS, type Card } from '../../../src/kit/engine/cards.ts';
import { HUES, TONES } from '../../../src/kit/engine/tones.ts';
import { SAMPLES } from './samples.ts';
import { setText } from './set-text.ts';

const LIGHT = paletteOf(DEFAULT_COLORS, 'light');
const INK_SAVING = paletteOf(DEFAULT_COLORS, 'ink-saving');
const ALL_CARDS: Card[] = [...PACK, 'JOKER'];

const drawCard = (card: Card, palette: Palette) => pictureOf(cardBlock(card, palette));

function expectLegible(drawing: Drawing) {
  expectLegibleIn(draw(drawing, LIGHT));
  if (drawing.kind === 'bars' || drawing.kind === 'lines')
    expectLegibleIn(phonePicture(drawing, LIGHT)!);
}

function expectLegibleIn({ svg, width, height }: Picture) {
  expect(width).toBeLessThanOrEqual(300);
  expect(svg).not.toMatch(/NaN|Infinity|undefined| id=/);
  const texts = setText(svg);
  const outside = texts.filter(
    (it) => it.left < -0.1 || it.right > width + 0.1 || it.top < 0 || it.bottom > height,
  );
  const colliding = texts.filter((a) =>
    texts.some(
      (b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  const small = texts.filter((it) => it.size < 8);
  expect({ outside, colliding, small }).toEqual({ outside: [], colliding: [], small: [] });
}

describe('text is at least 8 points, inside the picture and clear of other text', () => {
  test.each(Object.entries(SAMPLES))('in %s', (_, drawing) => expectLegible(drawing));

  const word = fc.constantFrom('Hope', 'a', 'Преимущество', 'Ελπίδα', 'W'.repeat(24), '+12');
  const label = fc.array(word, { maxLength: 5 }).map((it) => it.join(' '));
  const some = <Item>(item: fc.Arbitrary<Item>, maxLength: number) =>
    fc.array(item, { maxLength, size: 'max' });
  const [tone, flag, card] = [
    fc.constantFrom(...TONES),
    fc.boolean(),
    fc.constantFrom(...ALL_CARDS),
  ];
  const marks = { spent: flag, decides: flag, worth: fc.constantFrom('', '+4', '12') };
  const share = fc.nat(100).map((it) => it / 100);
  const spread = fc.record({
    label,
    held: flag,
    cards: some(fc.record({ card, sideways: flag, ...marks }), 12),
    dice: some(
      fc.record({ sides: fc.constantFrom(4, 7, 20), value: fc.nat(20), tone, ...marks }),
      3,
    ),
  });
  const tally = fc.record({ label, from: fc.nat(12), to: fc.nat(12), tone });
  const shapes = {
    table: fc.record({
      telling: fc.record({
        spreads: some(spread, 3),
        sum: label,
        against: label,
        outcome: fc.record({ text: label, tone }),
        tallies: some(tally, 4),
        reasons: fc.constant([]),
      }),
    }),
    lines: fc.record({
      xLabel: label,
      yLabel: label,
      xs: fc.uniqueArray(fc.integer({ min: -9, max: 1000 }), { maxLength: 30 }),
      series: some(fc.record({ label, tone, shares: some(share, 30) }), 4),
    }),
    bars: fc.record({
      bars: some(
        fc.record({ label, text: label, parts: some(fc.record({ label, tone, value: share }), 3) }),
        4,
      ),
      most: share,
      mark: fc.record({ value: share, label }),
    }),
    map: fc.record({
      columns: fc.integer({ min: 1, max: 8 }),
      squares: some(fc.record({ card, text: label, token: word }), 12),
    }),
  };
  test.each(Object.entries(shapes))('in any %s', (kind, shape: fc.Arbitrary<object>) => {
    const check = fc.property(shape, (rest) => expectLegible({ kind, ...rest } as Drawing));
    fc.assert(check, { seed: 1, numRuns: 25, endOnFailure: true });
  });
});

test('a plain roll is at most 130 points high', () => {
  expect(draw(SAMPLES.plain, LIGHT).height).toBeLessThanOrEqual(130);
});

test('a tally that goes on from an earlier one joins its line', () => {
  const tallies = [
    { label: 'Hope', of: 'hope', from: 3, to: 1 },
    { label: 'Fear', of: 'fear', from: 1, to: 0 },
    { label: 'Hope', of: 'hope', from: 1, to: 2 },
  ];
  const { svg } = draw({ kind: 'table', telling: { spreads: [], tallies, reasons: [] } }, LIGHT);
  expect(setText(svg).map((it) => it.text)).toEqual(['Hope 3', '1', '2', 'Fear 1', '0']);
});

test('the table is told in words', () => {
  expect(altOf(SAMPLES.king)).toBe(
    'Hand: empty. Pair: King of diamonds (not counted), 9 of clubs (worth 9, decides), ' +
      '4 of hearts (worth 4). Advantage: 8 of diamonds (sideways, worth +4). ' +
      '9 + 4 + 4 − 1 = 16 against Difficulty 18. Failure with Fear. Fear goes from 4 to 5.',
  );
});

test("an author's text stays text, in a well-formed SVG", async () => {
  const label = '<b>"R&D"</b>\u0001';
  const { svg } = draw({ kind: 'spreads', spreads: [{ label }] }, LIGHT);
  expect(setText(svg).map((it) => it.text)).toEqual(['<b>"R&D"</b>']);
  expect((await sharp(Buffer.from(svg)).metadata()).format).toBe('svg');
});

test('print can give each run of text its one font, in an element of its own', () => {
  const runs = (text: string) => [...text].map((it) => ({ text: it, family: `Font ${it}` }));
  const { svg } = draw({ kind: 'spreads', spreads: [{ label: 'a⊕' }] }, LIGHT, runs);
  const set = [...svg.matchAll(/<text [^>]*font-family="([^"]*)"[^>]*>([^<]*)<\/text>/g)];
  expect(set.map((it) => it.slice(1))).toEqual([
    ["'Font a'", 'a'],
    ["'Font ⊕'", '⊕'],
  ]);
  const [first, second] = setText(svg);
  expect(second!.left).toBeGreaterThan(first!.right);
  expect(svg).not.toContain('Source Sans');
});

test('the site palette leaves no color fixed, and saving ink leaves only black and white', () => {
  for (const drawing of Object.values(SAMPLES)) {
    expect(draw(drawing, SITE_PALETTE).svg).not.toMatch(/"#/);
    expect(draw(drawing, INK_SAVING).svg).not.toMatch(/"#(?!000000|ffffff)/);
  }
});

test('a number card has as many pips as its rank, and two more in its corners', () => {
  PACK.slice(0, 10).forEach((card, at) => {
    expect(drawCard(card, LIGHT).svg.split(SUIT_PATHS.S).length - 1).toBe(at + 1 + 2);
  });
});

test('no two cards or icons are alike in black and white', () => {
  const shapes = [
    ...ALL_CARDS.flatMap((it) => [drawCard(it, INK_SAVING), drawInlineCard(it, INK_SAVING)]),
    ...HUES.map((it) => drawIcon(it, INK_SAVING)),
  ].map((it) => it.svg.replace(/aria-label="[^"]*"/, ''));
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('red suits are hollow and black suits solid when saving ink', async () => {
  const middles = SUITS.map(async (suit) => {
    const picture = sharp(Buffer.from(drawCard(`A${suit}`, INK_SAVING).svg));
    const middle = picture.extract({ left: 25, top: 35, width: 1, height: 1 });
    return (await middle.raw().toBuffer())[0]! > 127 ? 'hollow' : 'solid';
  });
  expect(await Promise.all(middles)).toEqual(['solid', 'hollow', 'hollow', 'solid']);
});
