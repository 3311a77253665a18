import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, FontCollection } from 'fontkit';
import type { FontRole, Fonts } from './fonts.ts';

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

/** The first family of a role's stack that has all of `text` in every weight and style. */
export function familyFor(text: string, role: FontRole, fonts: Fonts): string | undefined {
  const points = [...text].map((character) => character.codePointAt(0) ?? 0);
  return fonts.stacks[role].find((family) =>
    fonts.faces.every(
      (face) =>
        face.family !== family || points.every((it) => fontAt(face.path).hasGlyphForCodePoint(it)),
    ),
  );
}

/** `text` cut into runs that one family covers. A run that none covers has no family. */
export function fontRuns(
  text: string,
  role: FontRole,
  fonts: Fonts,
): { text: string; family?: string }[] {
  const runs: { text: string; family?: string }[] = [];
  for (const character of text) {
    const family = familyFor(/\s/.test(character) ? ' ' : character, role, fonts);
    const last = runs.at(-1);
    if (last && last.family === family) last.text += character;
    else runs.push({ text: character, family });
  }
  return runs;
}
