import type { Node } from 'mdast';
import type { FontRole } from '../fonts.ts';
import { missingGlyphs } from '../missing-glyphs.ts';
import { printable } from '../names.ts';
import { placeOf, type Scope } from './scope.ts';

/** A page in a script that has no font would otherwise give an error for every letter. */
const MOST_NAMED = 10;

/** An author's text on its way into the book, where each character must be one that prints. */
export function checkedWords(
  typed: string,
  node: Node,
  scope: Scope,
  role: FontRole = 'text',
): string {
  const words = printable(typed);
  if (scope.missing.size >= MOST_NAMED) return words;
  for (const problem of missingGlyphs(words, role, scope.book.fonts, placeOf(node, scope))) {
    if (!scope.missing.has(problem.message)) scope.book.problems.push(problem);
    scope.missing.add(problem.message);
  }
  return words;
}
