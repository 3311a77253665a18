import type { Node, Text } from 'mdast';
import type { FontRole } from '../fonts.ts';
import { missingGlyphs, UNUSUAL, withoutLostMarks } from '../missing-glyphs.ts';
import { printable } from '../names.ts';
import type { Content } from '../../kit/components/nodes.ts';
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
  const words = withoutLostMarks(printable(typed), role, scope.book, placeOf(node, scope));
  if (scope.missing.size >= MOST_NAMED) return words;
  for (const problem of missingGlyphs(words, role, scope.book.fonts, placeOf(node, scope))) {
    if (!scope.missing.has(problem.message)) scope.book.problems.push(problem);
    scope.missing.add(problem.message);
  }
  return words;
}

/** Sites that "strike out" text put a stroke after each letter. The bundled fonts have none. */
const STROKED = /((?:[^\u0335\u0336]?[\u0335\u0336])+)/u;

export function resolveText(node: Text, scope: Scope): Content[] {
  const { value, position } = node;
  if (value !== '' && value.search(UNUSUAL) < 0) return [{ type: 'text', value, position }];
  return value.split(STROKED).flatMap((run, at): Content[] => {
    const value = checkedWords(run.replace(/[\u0335\u0336]/g, ''), node, scope);
    if (value === '') return [];
    const text = { ...node, value };
    return [at % 2 === 0 ? text : { type: 'delete', children: [text] }];
  });
}
