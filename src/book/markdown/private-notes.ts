import { withoutNotes } from '../../kit/input/notes.ts';
import { hint, type Place, type Problem } from '../../kit/input/problem.ts';
import { everyNode, type Written } from './written.ts';

type Parse = (text: string, start: Place, problems: Problem[]) => Written[];

/** Only a page with a note on an indented line pays for being parsed twice. */
function indentedCodeIn(typed: string, parse: Parse): (linesDown: number) => boolean {
  let lines: string[] | undefined;
  let code: Set<number> | undefined;
  const linesOf = ({ type, position }: Written): number[] => {
    if (type !== 'code' || !position) return [];
    const { start, end } = position;
    return Array.from({ length: end.line - start.line + 1 }, (_, at) => start.line + at);
  };
  return (linesDown) => {
    lines ??= typed.split('\n');
    if (!/^[> ]*( {4}|\t)/.test(lines[linesDown] ?? '')) return false;
    code ??= new Set([...everyNode(parse(typed, { file: '', line: 1 }, []))].flatMap(linesOf));
    return code.has(linesDown + 1);
  };
}

/** Parses `typed` without its author's notes. Nodes and problems keep the lines of the file. */
export function parseWithoutNotes(
  typed: string,
  start: Place,
  problems: Problem[],
  parse: Parse,
): Written[] {
  const first = start.line ?? 1;
  const { text, typedLine, unclosed } = withoutNotes(typed, indentedCodeIn(typed, parse));
  for (const linesDown of unclosed) {
    const message = 'This note is never closed, so it prints as typed.';
    const fix = 'End a %% note with %%, and a {/* note with */}. To print the signs, put \\ first.';
    problems.push(hint({ ...start, line: first + linesDown }, 'unclosed-note', message, fix));
  }
  if (text === typed) return parse(text, start, problems);

  const found: Problem[] = [];
  const nodes = parse(text, start, found);
  const moved = <At extends { line?: number }>(at: At): At => ({
    ...at,
    line: at.line && first + typedLine(at.line - first),
  });
  for (const problem of found) problems.push(moved(problem));
  for (const node of everyNode(nodes))
    node.position &&= { start: moved(node.position.start), end: moved(node.position.end) };
  return nodes;
}
