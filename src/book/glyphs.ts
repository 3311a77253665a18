import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, FontCollection } from 'fontkit';
import { once } from '../kit/odds/counting.ts';
import type { FontRole, Fonts } from './fonts.ts';
import { keepOfFile } from './keep.ts';

const opened = new Map<string, Font>();

// fontkit is slow to load, and checking most books never needs it.
const load = createRequire(import.meta.url);

/** Knows every format, so that a font of the wrong one can be named. */
export function parseFont(bytes: Uint8Array): Font | FontCollection {
  const fontkit = load('fontkit') as typeof import('fontkit');
  return fontkit.create(Buffer.from(bytes));
}

/** A book's fonts are all TTF or OTF, and that much of fontkit loads in half the time. */
function openFont(path: string): Font {
  const { create, registerFormat } = load('fontkit/core') as typeof import('fontkit/core');
  const { TTFFont } = load('fontkit/formats/TTFFont') as typeof import('fontkit/formats/TTFFont');
  registerFormat(TTFFont);
  return create(readFileSync(path)) as Font;
}

export function fontAt(path: string): Font {
  const font = opened.get(path) ?? openFont(path);
  opened.set(path, font);
  return font;
}

export interface Metrics {
  /** The width in ems of each character that the font has, by its code point. */
  advances: ReadonlyMap<number, number>;
}

const measured = new Map<string, Metrics>();

function measure(path: string): Metrics {
  const font = fontAt(path);
  const points = font.characterSet.filter((it) => font.hasGlyphForCodePoint(it));
  const advanceOf = (it: number): number =>
    font.glyphForCodePoint(it).advanceWidth / font.unitsPerEm;
  return { advances: new Map(points.map((it) => [it, advanceOf(it)])) };
}

/** All that most builds need of a font. It is kept between them, so they needn't load fontkit. */
export function metricsOf(path: string): Metrics {
  const metrics = measured.get(path) ?? keepOfFile(path, 'metrics', measure);
  measured.set(path, metrics);
  return metrics;
}

const names = new Map<string, string | null>();

/** It is kept as the metrics are, but is far quicker to read. */
export function postscriptNameOf(path: string): string | null {
  return once(names, path, () => keepOfFile(path, 'name', (it) => fontAt(it).postscriptName));
}

/** The first family of a role's stack that has all of `text` in every weight and style. */
export function familyFor(text: string, role: FontRole, fonts: Fonts): string | undefined {
  const points = [...text].map((character) => character.codePointAt(0) ?? 0);
  return fonts.stacks[role].find((family) =>
    fonts.faces.every(
      (face) =>
        face.family !== family || points.every((it) => metricsOf(face.path).advances.has(it)),
    ),
  );
}

/** One character, or several that an emoji font draws as one: a flag, a skin tone, a keycap. */
const PICTURE =
  /\p{RI}{2}|[^](?:\p{Emoji_Modifier}|\u20E3|[\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic})*/gu;

/** `text` cut into runs that one family covers. A run that none covers has no family. */
export function fontRuns(
  text: string,
  role: FontRole,
  fonts: Fonts,
): { text: string; family?: string }[] {
  const runs: { text: string; family?: string }[] = [];
  const drawnWhole = (it: string): string[] =>
    it.length < 2 || familyFor(it, role, fonts) ? [it] : [...it];
  for (const character of text.match(PICTURE)?.flatMap(drawnWhole) ?? []) {
    const family = familyFor(/^\s/.test(character) ? ' ' : character, role, fonts);
    const last = runs.at(-1);
    if (last && last.family === family) last.text += character;
    else runs.push({ text: character, family });
  }
  return runs;
}
