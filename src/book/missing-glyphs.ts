import { error, type Place, type Problem } from '../input/problem.ts';
import type { FontRole, Fonts } from './fonts.ts';
import { familyFor } from './glyphs.ts';

/** Anything but what the bundled fonts are known to have, so that most books open no font. */
export const UNUSUAL =
  /[^\t\n -~\u00A0-\u017EΑ-ΡΣ-Ωα-ωЁА-яё–—‘’‚“”„†‡•…‰‹›€™−←↑→↓↔≤≥≠≈★☆○●□■⊕♠♣♥♦♤♧♡♢]/gu;

const MOST_AT_ONCE = 5;
const FIX =
  "Use another character, or put a .ttf or .otf font that has it in the book's folder and add it to book.yaml, like fonts: { fallback: [NotoSansJP-Regular.ttf] }.";

/** An error for each character that no font has. `start` is where `text` begins. */
export function missingGlyphs(text: string, role: FontRole, fonts: Fonts, start: Place): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  for (const { 0: character, index } of text.matchAll(UNUSUAL)) {
    if (seen.has(character)) continue;
    seen.add(character);
    // Joiners and direction marks steer the letters around them, and have no shape of their own.
    if (/\p{Default_Ignorable_Code_Point}/u.test(character) || familyFor(character, role, fonts))
      continue;
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const line = start.line && start.line + text.slice(0, index).split('\n').length - 1;
    problems.push(
      error(
        { ...start, line },
        'missing-glyph',
        `No font of this book has "${character}" (U+${code}).`,
        FIX,
      ),
    );
    if (problems.length === MOST_AT_ONCE) break;
  }
  return problems;
}
