import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, FontCollection } from 'fontkit';
import type { FontRole, Fonts } from './fonts.ts';

const opened = new Map<string, Font>();

/** fontkit is slow to load, and most books never need it. */
export function parseFont(bytes: Uint8Array): Font | FontCollection {
  const fontkit = createRequire(import.meta.url)('fontkit') as typeof import('fontkit');
  return fontkit.create(Buffer.from(bytes));
}

export function fontAt(path: string): Font {
  const font = opened.get(path) ?? (parseFont(readFileSync(path)) as Font);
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
