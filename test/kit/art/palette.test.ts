import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast } from '../../../src/kit/art/color.ts';
import { nightOf } from '../../../src/kit/art/night.ts';
import { paletteCss, paletteOf, SITE_PALETTE } from '../../../src/kit/art/palette.ts';
import { DEFAULT_COLORS, type Colors, type Scheme } from '../../../src/kit/art/theme.ts';

const AA = 4.5;
const color = fc.oneof(
  fc.constantFrom('#000000', '#ffffff', '#777777', '#ffff00', '#0000ff'),
  fc.nat(0xffffff).map((it) => `#${it.toString(16).padStart(6, '0')}`),
);
const colors = fc.record({ paper: color, ink: color, sun: color, moon: color, accent: color });

function forAnyColors(check: (colors: Colors, scheme: Scheme) => void) {
  const schemes = fc.constantFrom<Scheme>('light', 'dark');
  fc.assert(fc.property(colors, schemes, check), { seed: 1, numRuns: 300 });
}

function worst(texts: string[], grounds: string[]) {
  return Math.min(...texts.flatMap((text) => grounds.map((ground) => contrast(text, ground))));
}

test('contrast gives the ratios that WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});

test('all text meets AA on the paper and on every tint, whatever the colors', () => {
  forAnyColors((chosen, scheme) => {
    const { paper, panel, ink, muted, accent, tones, card } = paletteOf(chosen, scheme);
    const shades = [accent, ...Object.values(tones)];
    const texts = [ink, muted, ...shades.map((it) => it.text)];
    const grounds = [paper, panel, ...shades.map((it) => it.tint)];
    expect(worst(texts, grounds)).toBeGreaterThanOrEqual(AA);
    for (const { on, fill } of shades) expect(contrast(on, fill)).toBeGreaterThanOrEqual(AA);
    expect(worst([card.red, card.black], [card.face])).toBeGreaterThanOrEqual(AA);
  });
});

test('a title reads on the cover, whatever the colors', () => {
  forAnyColors((chosen, scheme) => {
    const { ink, gilt, sky, glow, ground } = nightOf(chosen, scheme);
    expect(worst([ink, gilt], [sky, glow, ground])).toBeGreaterThanOrEqual(AA);
  });
});

test('colors that already read well are kept as chosen', () => {
  const { paper, ink, accent, tones } = paletteOf(DEFAULT_COLORS, 'light');
  const kept = { paper, ink, accent: accent.text, sun: tones.sun.fill, moon: tones.moon.fill };
  expect(kept).toEqual(DEFAULT_COLORS);
});

test('the dark theme has dark paper and light cards', () => {
  const { paper, card } = paletteOf(DEFAULT_COLORS, 'dark');
  expect(contrast(paper, '#000000')).toBeLessThan(1.5);
  expect(card).toEqual(paletteOf(DEFAULT_COLORS, 'light').card);
});

test('the CSS sets every variable that the site palette reads', () => {
  const css = paletteCss(DEFAULT_COLORS, 'dark');
  const read = JSON.stringify(SITE_PALETTE).match(/--[\w-]+/g)!;
  expect(css.match(/--[\w-]+(?=:#[\da-f]{6};)/g)).toEqual([...new Set(read)]);
  expect(css).toContain(`--sun-text:${paletteOf(DEFAULT_COLORS, 'dark').tones.sun.text};`);
});
