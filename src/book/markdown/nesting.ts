import { LIMITS } from '../limits.ts';
import { isPlain } from './plain.ts';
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
    if ('children' in node && !isPlain(node))
      for (const child of node.children) waiting.push([child, depth]);
  }
}

/** A limit that a file passes, at the index of a line. */
export interface Crowding {
  at: number;
  message: string;
  fix: string;
}

function openComments(line: string): number {
  const after = (opener: RegExp, closer: string): number =>
    line.slice(line.lastIndexOf(closer) + 1).match(opener)?.length ?? 0;
  return after(/<!--/g, '-->') + after(/<\?/g, '?>') + after(/<!\[/g, ']]>') + after(/<!\w/g, '>');
}

export function crowdedParagraph(lines: string[]): Crowding | undefined {
  let [marks, comments] = [0, 0];
  for (const [at, line] of lines.entries()) {
    if (/^\s*$|^ {0,3}(#{1,6} |[-+*] +\S)|^\s*\|/.test(line)) [marks, comments] = [0, 0];
    marks += line.match(/[*_~[\]]/g)?.length ?? 0;
    if (line.includes('-->')) comments = Math.max(0, comments - 1);
    if (line.includes('<')) comments += openComments(line);
    if (marks > LIMITS.marksInParagraph) {
      const most = LIMITS.marksInParagraph.toLocaleString('en');
      const message = `This paragraph has more than the limit of ${most} marks such as * and [, or is nested too deep.`;
      return { at, message, fix: 'Break it up with blank lines.' };
    }
    if (comments > LIMITS.openComments) {
      const message = `This paragraph leaves more than the limit of ${LIMITS.openComments} comments open.`;
      return { at, message, fix: 'End each <!-- with -->, or write \\<!-- to print it.' };
    }
  }
  return undefined;
}

/** `breaks` are the indexes of the lines that the parser starts afresh from. */
export function crowdedList(lines: string[], breaks: Set<number>): Crowding | undefined {
  let items = 0;
  for (const [at, line] of lines.entries()) {
    if (breaks.has(at)) items = 0;
    if (LEAD.test(line) || line.includes('|')) items += 1;
    if (items > LIMITS.itemsInARow) {
      const most = LIMITS.itemsInARow.toLocaleString('en');
      const message = `This list, table or quote runs on past the limit of ${most} lines.`;
      return { at, message, fix: 'Break it up with a blank line and a heading.' };
    }
  }
  return undefined;
}
