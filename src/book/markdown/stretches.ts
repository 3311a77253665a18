import type { Extension, TokenizeContext } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { withoutIdleAutolinks } from './autolinks.ts';
import { fencedRuns } from './dialects.ts';
import { rawEnd, tagLines } from './tag-lines.ts';
import { everyNode, type Written } from './written.ts';

/*
 * Each list or quote costs the parser time in step with all that came before it. So a long file is
 * parsed in stretches, cut where nothing is open.
 */

/** In characters. */
const STRETCH = 8000;
/** After a blank line, such a line ends every list and quote. */
const FRESH_START = /^(?![-+*](\s|$)|\d{1,9}[.)](\s|$))\S/;
const ELEMENT_START = /^[\s>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?(<.*)/;

export interface Stretch {
  text: string;
  /** How many lines and characters of the file come before it. */
  line: number;
  offset: number;
}

export function stretchesOf(source: string, size = STRETCH): Stretch[] {
  const lower = source.replace(/<\/\w+>/g, (tag) => tag.toLowerCase());
  const neverClosed = new Set<string>();
  const starts = [{ line: 0, offset: 0 }];
  let [line, offset, cutFrom, afterBlank] = [0, 0, size, false];
  for (const { lines, code } of fencedRuns(source)) {
    for (const text of lines) {
      if (!code && afterBlank && offset >= cutFrom && FRESH_START.test(text)) {
        starts.push({ line, offset });
        cutFrom = offset + size;
      }
      // A comment or a <pre> runs on through blank lines.
      const closer = code ? undefined : rawEnd(ELEMENT_START.exec(text)?.[1] ?? '');
      if (closer !== undefined && !neverClosed.has(closer)) {
        const end = lower.indexOf(closer, offset);
        if (end < 0) neverClosed.add(closer);
        cutFrom = Math.max(cutFrom, end + 1);
      }
      afterBlank = /^[ \t]*$/.test(text);
      line += 1;
      offset += text.length + 1;
    }
  }
  return starts.map((it, at) => ({ ...it, text: source.slice(it.offset, starts[at + 1]?.offset) }));
}

/** A link or footnote may be defined in another stretch, and the parser has to be told of it. */
function knowing(nodes: Written[]): Extension {
  const labels = (type: string): string[] =>
    nodes.flatMap((it) =>
      it.type === type && 'identifier' in it ? it.identifier.toUpperCase() : [],
    );
  const [links, footnotes] = [labels('definition'), labels('footnoteDefinition')];
  return {
    flow: {
      null: {
        tokenize(this: TokenizeContext, _effects, _ok, nok) {
          Object.assign(this.parser, { defined: links, gfmFootnotes: footnotes });
          return nok;
        },
      },
    },
  };
}

function parseStretch(stretch: Stretch, indentedCode: boolean, more: Extension[]): Written[] {
  const { text, line, offset } = stretch;
  const nodes: Written[] = unified()
    .data('micromarkExtensions', [tagLines(text, indentedCode), ...more])
    .use(remarkParse)
    // With single tildes, "~5 to ~10 feet" could be struck through.
    .use(remarkGfm, { singleTilde: false })
    .use(withoutIdleAutolinks, text)
    .parse(text).children;
  for (const { position } of line === 0 ? [] : everyNode(nodes)) {
    if (!position) continue;
    for (const end of ['start', 'end'] as const) {
      const point = position[end];
      position[end] = { ...point, line: point.line + line, offset: (point.offset ?? 0) + offset };
    }
  }
  return nodes;
}

export function parseStretches(stretches: Stretch[], indentedCode: boolean): Written[] {
  const defining = stretches.length > 1 ? stretches.filter((it) => it.text.includes(']:')) : [];
  const definitions = defining
    .flatMap((it) => [...everyNode(parseStretch(it, indentedCode, []))])
    .filter((node) => /^(footnoteD|d)efinition$/.test(node.type));
  const more = definitions.length > 0 ? [knowing(definitions)] : [];
  return stretches.flatMap((it) => parseStretch(it, indentedCode, more));
}
