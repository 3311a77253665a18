import type { Node } from 'mdast';
import type { FontRole } from '../fonts.ts';
import { missingGlyphs } from '../missing-glyphs.ts';
import { printable } from '../names.ts';
import { placeOf, type Scope } from './scope.ts';

/** An author's text on its way into the book, where each character must be one that prints. */
export function checkedWords(
  typed: string,
  node: Node,
  scope: Scope,
  role: FontRole = 'text',
): string {
  const words = printable(typed);
  scope.book.problems.push(...missingGlyphs(words, role, scope.book.fonts, placeOf(node, scope)));
  return words;
}
