import { LIMITS } from '../limits.ts';
import { lineOf, type Written } from './written.ts';

const LEVELS = /^(blockquote|listItem|footnoteDefinition|element|emphasis|strong|delete|link)/;
const LEAD = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]]{1,99}\]:)(?=[ \t]))){1,200}/;
const RULE = /^[-*_ \t]+$/;

export class TooDeep extends Error {
  readonly line: number | undefined;

  constructor(line: number | undefined) {
    super('Nested too deep');
    this.line = line;
  }
}

/** Lists and quotes are measured on the text first, because the parser slows with their depth. */
export function checkLeads(lines: string[], firstLine: number): void {
  const indents: number[] = [];
  for (const [at, line] of lines.entries()) {
    const lead = RULE.test(line) ? undefined : LEAD.exec(line)?.[0];
    if (lead === undefined) continue;
    const indent = line.search(/\S/);
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    const markers = lead.match(/>|[^\s>]+/g)?.length ?? 0;
    if (indents.length + markers > LIMITS.depth) throw new TooDeep(firstLine + at);
    indents.push(indent);
  }
}

export function checkDepth(nodes: Written[]): void {
  const waiting = nodes.map((node): [Written, number] => [node, 0]);
  for (const [node, outer] of waiting) {
    const depth = outer + (LEVELS.test(node.type) ? 1 : 0);
    if (depth > LIMITS.depth) throw new TooDeep(lineOf(node));
    if ('children' in node) for (const child of node.children) waiting.push([child, depth]);
  }
}

/** The index of the line where a paragraph passes the limit on marks, if one does. */
export function tooManyMarksAt(lines: string[]): number | undefined {
  let marks = 0;
  for (const [at, line] of lines.entries()) {
    if (/^\s*$|^ {0,3}(#{1,6} |[-+*] +\S)|^\s*\|/.test(line)) marks = 0;
    marks += line.match(/[*_~[\]]/g)?.length ?? 0;
    if (marks > LIMITS.marksInParagraph) return at;
  }
  return undefined;
}
