import { warning, type Place, type Problem } from '../../kit/input/problem.ts';

const FENCE = /^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const BOX = /^([ \t>]*):{3,} *(?:\{?\.?([\w-]+)\}?(.*))?$/;
const CODE_SPAN = '(?<!`)(`+)[^`\\n]{1,500}\\1';
const LIQUID_COMMENT = String.raw`\{%-?\s*comment\s*-?%\}[^]{0,5000}?\{%-?\s*endcomment\s*-?%\}`;
const LIQUID_TAG = String.raw`\{%-?\s*[a-z](?:[^%{]|%(?!\})|\{(?!%)){0,1000}%\}`;
/** `{{d12}}` is prose. Liquid has a space inside its braces, a dotted name or a filter. */
const LIQUID_VALUE = String.raw`\{\{(?=-? |[<%]|[a-z]+\.[a-z]|[^{}\n]{1,200}\|)[^{}\n]{1,300}\}\}`;
const KRAMDOWN = String.raw`\{:[ :/.#a-z][^{}\n]{0,300}\}`;
const CONTENTS = String.raw`^(?:[-*+]|1\.) .{1,200}\n *\{: *toc *\}`;
const TEMPLATE = new RegExp(
  [CODE_SPAN, CONTENTS, LIQUID_COMMENT, LIQUID_TAG, LIQUID_VALUE, KRAMDOWN].join('|'),
  'gm',
);

/** The lines of `text` in runs, which are by turns prose and fenced code. */
export function fencedRuns(text: string): { lines: string[]; code: boolean }[] {
  const runs = [{ lines: [] as string[], code: false }];
  let fence: string | undefined;
  for (const line of text.split('\n')) {
    const marker = FENCE.exec(line)?.[1];
    const code = fence !== undefined || marker !== undefined;
    if (runs.at(-1)?.code !== code) runs.push({ lines: [], code });
    runs.at(-1)?.lines.push(line);
    if (fence === undefined) fence = marker;
    else if (marker?.startsWith(fence) && line.trimEnd().endsWith(marker)) fence = undefined;
  }
  return runs.filter((run) => run.lines.length > 0);
}

/** What a template tag leaves behind: the address or id in it, since links need those. */
function remainsOf(tag: string): string {
  const address = /^\{%-?\s*link +([^\s%]+)|^\{\{[-<%]?\s*(?:(?:rel)?ref +)?["']([^"']+)["']/.exec(
    tag,
  );
  if (address) return address[1] ? `/${address[1]}` : (address[2] ?? '');
  const id = /^\{:.*?(?<=[:\s])#([\w-]+)/.exec(tag)?.[1];
  return id === undefined ? '' : `<a id="${id}"></a>`;
}

/** Word processors curl a tag's quotes, and make some of its spaces unbreakable. */
function withPlainTags(line: string): string {
  return line.replace(/<[A-Z](?:"[^"]*"|“[^”]*”|[^<>"“]){1,500}>/g, (tag) =>
    tag.replace(/"[^"]*"|=[“”„]([^“”"]*)[“”]|\u00A0/g, (found, curled?: string) =>
      curled === undefined ? found.replace(/^\u00A0$/, ' ') : `="${curled}"`,
    ),
  );
}

function boxAsHtml(line: string): string {
  const [, lead, name, rest = ''] = BOX.exec(line.trimEnd()) ?? [];
  if (lead === undefined) return line;
  if (name === undefined) return `${lead}</aside>`;
  const title = rest.trim().replace(/^\[(.*)\].*|^\{.*?title="(.*?)".*|^\{.*\}$/, '$1$2');
  const quoted = title.replaceAll('"', '&quot;');
  return `${lead}<aside class="${name}" title="${quoted}">`;
}

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);
}

/** GitHub wants as many dashed cells as there are headers. Other builders don't mind. */
function withEvenRules(lines: string[]): string[] {
  const evened = [...lines];
  for (const [at, line] of lines.entries()) {
    const header = lines[at - 1] ?? '';
    if (!/^ {0,3}\|[-|: \t]*$/.test(line) || !line.includes('-') || !/^ {0,3}\|/.test(header))
      continue;
    // Further down a table, such a line is a row of dashes.
    if (lines[at - 2]?.includes('|')) continue;
    const [titles, rules] = [cellsOf(header), cellsOf(line).map((it) => it.trim())];
    const rule = (_: string, column: number): string =>
      /^:?-+:?$/.test(rules[column] ?? '') ? (rules[column] ?? '') : '-';
    evened[at] = `${/^ */.exec(line)?.[0]}|${titles.map(rule).join('|')}|`;
  }
  return evened;
}

/**
 * Rewrites what other site builders add to Markdown, and keeps every line where it was:
 * `:::name` blocks and `{#id}` become HTML, tables and tags are evened, and kramdown and Liquid tags go.
 */
export function withoutDialects(text: string, start: Place, problems: Problem[]): string {
  if (!/\{[%{:#]|:::|[\u00A0“”]|\| *:?-/.test(text)) return text;
  let line = start.line ?? 1;
  let warned = false;
  const rewrite = (prose: string): string =>
    prose.replace(TEMPLATE, (found: string, code: string | undefined, at: number) => {
      if (code !== undefined) return found;
      if (!warned) {
        const place = { file: start.file, line: line + prose.slice(0, at).split('\n').length - 1 };
        const message = 'Liquid and kramdown tags, such as {% … %} and {: … }, were left out.';
        const fix =
          'They are for other site builders. Remove them, and write out any text that they stood for.';
        problems.push(warning(place, 'template-tags', message, fix));
      }
      warned = true;
      return remainsOf(found) + found.replace(/[^\n]/g, '');
    });
  const headingId = (row: string): string =>
    row.replace(/^( {0,3}#{1,6} .*)\{#([\w-]+)\} *$/, '$1<a id="$2"></a>');

  return fencedRuns(text)
    .map(({ lines, code }) => {
      const run = code
        ? lines.join('\n')
        : rewrite(withEvenRules(lines).map(withPlainTags).map(boxAsHtml).map(headingId).join('\n'));
      line += lines.length;
      return run;
    })
    .join('\n');
}
