/** What may stand before a block on its line: indentation, quote marks and a list marker. */
export const LEAD = String.raw`[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?`;

const TICK = '`';
const FENCE = String.raw`^${LEAD}(?<fence>(?<mark>[${TICK}~])\k<mark>{2,})(?:(?<=~)|(?![^\n]*${TICK}))`;
const FENCED = String.raw`${FENCE}[^]*?(?:\n${LEAD}\k<fence>\k<mark>*[ \t]*$|(?![^]))`;
/** A span may wrap, but not into another paragraph, list item or table row. */
const WRAP = String.raw`\n(?![ \t>]*(?:\n|[-+*#|] |\d+[.)] |${TICK}{3}))`;
const SPAN = String.raw`(?<ticks>${TICK}+)(?!${TICK})(?:(?:.|${WRAP}){1,500}?(?<!${TICK})\k<ticks>(?!${TICK}))?`;
const HTML_CODE = String.raw`<(?<tag>pre|code)\b[^<>]{0,200}>(?:(?!<\k<tag>)[^])*?</\k<tag>>`;
const CODE = String.raw`${FENCED}|\\[\\${TICK}]|${SPAN}|${HTML_CODE}`;

export function breaksIn(text: string): number {
  return text.split('\n').length - 1;
}

/** It gets a match, its named groups and how many lines precede it. Undefined is "no match". */
type Replacer = (
  found: string,
  groups: Partial<Record<string, string>>,
  linesDown: number,
) => string | undefined;

/** Replaces each match of `pattern` that doesn't start within fenced or inline code. */
export function replaceInProse(markdown: string, pattern: string, replace: Replacer): string {
  if (!new RegExp(pattern, 'm').test(markdown)) return markdown;
  const search = new RegExp(`(?<code>${CODE})|${pattern}`, 'gm');
  let [result, copied, counted, linesDown] = ['', 0, 0, 0];
  for (let match = search.exec(markdown); match; match = search.exec(markdown)) {
    const { 0: found, groups = {}, index } = match;
    if (groups['code'] !== undefined) continue;
    linesDown += breaksIn(markdown.slice(counted, index));
    counted = index;
    const replacement = replace(found, groups, linesDown);
    if (replacement === undefined) search.lastIndex = index + 1;
    else {
      result += markdown.slice(copied, index) + replacement;
      copied = search.lastIndex;
    }
  }
  return result + markdown.slice(copied);
}
