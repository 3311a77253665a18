import { breaksIn, LEAD, replaceInProse } from './prose.ts';

/** In "roll d%% twice" and "a 50%% chance", the signs are a die and a percentage. */
const PERCENTS = String.raw`(?<!\\)%%(?<!(?:\d|\bd|\dd)%%(?!\w))`;
const BRACES = String.raw`(?<!\\)\{\s{0,9}/\*`;
const NOTE = String.raw`${PERCENTS}[^]*?%%|${BRACES}(?:(?!${BRACES})[^])*?\*/\s{0,9}\}`;
/** It is left out later, and the marks in it open no note. */
const HTML_COMMENT = String.raw`<!--(?:(?!<!--)[^])*?-->`;
const PATTERN = `${HTML_COMMENT}|(?<note>${NOTE})|(?<open>${PERCENTS}|${BRACES})`;

/** Stands where a note was, until the space around it is closed up. No text file holds one. */
const GAP = '\0';
const NOTHING_ELSE = new RegExp(`^${LEAD}${GAP}[ \\t${GAP}]*$`);
const BEFORE_WORDS = new RegExp(`(^${LEAD}|(?:^| )[*_[(]{1,3})${GAP}[ ${GAP}]*`, 'g');
const AFTER_WORDS = new RegExp(` ?${GAP}+(?=[\\s.,;:!?)\\]]|[*_"]+(?!\\w|\\*)|$)|${GAP}+`, 'g');

export interface WithoutNotes {
  text: string;
  /** For a line of `text`, how many lines came before it as it was typed. */
  typedLine: (at: number) => number;
  /** How many lines come before each note that is never closed, and so is kept. */
  unclosed: number[];
}

/**
 * Takes out an author's private notes, in MDX's braces or Obsidian's `%%`. `isCode` is for
 * indented code, which only a parser can tell from the inside of a list.
 */
export function withoutNotes(
  typed: string,
  isCode: (linesDown: number) => boolean = () => false,
): WithoutNotes {
  const unclosed: number[] = [];
  const heights: number[] = [];
  const marked = replaceInProse(typed, PATTERN, (found, { note, open }, linesDown) => {
    if ((note ?? open) !== undefined && isCode(linesDown)) return undefined;
    if (open !== undefined) unclosed.push(linesDown);
    if (note === undefined) return found;
    heights.push(breaksIn(note));
    return GAP;
  });
  if (heights.length === 0) return { text: typed, typedLine: (at) => at, unclosed };

  const kept: { line: string; typedAt: number }[] = [];
  let [typedAt, notes] = [0, 0];
  for (const line of marked.split('\n')) {
    // A blank line in its place would end the paragraph, list or table around it.
    if (!NOTHING_ELSE.test(line))
      kept.push({ line: line.replace(BEFORE_WORDS, '$1').replace(AFTER_WORDS, ''), typedAt });
    const here = heights.slice(notes, (notes += line.split(GAP).length - 1));
    typedAt += here.reduce((sum, height) => sum + height, 1);
  }
  return {
    text: kept.map((it) => it.line).join('\n'),
    typedLine: (at) => kept[at]?.typedAt ?? typedAt,
    unclosed,
  };
}
