import { markdownLineEnding } from 'micromark-util-character';
import type { Construct, State } from 'micromark-util-types';
import { RAW_HTML } from './html-names.ts';

const OPENER = new RegExp(`<!--|<(${[...RAW_HTML].join('|')})(?=[\\s>]|$)`, 'iy');

/** For the offset where a comment or a raw element such as `<pre>` opens, the one after its end. */
export type RawEnds = (offset: number) => number | undefined;

export function rawEndsIn(source: string): RawEnds {
  const neverClosed = new Set<string>();
  return (offset) => {
    OPENER.lastIndex = offset;
    const opener = OPENER.exec(source);
    const closer = opener?.[1] ? `</${opener[1].toLowerCase()}>` : '-->';
    if (!opener || neverClosed.has(closer)) return undefined;
    const search = Object.assign(new RegExp(closer, 'gi'), { lastIndex: offset });
    if (search.test(source)) return search.lastIndex;
    neverClosed.add(closer);
    return undefined;
  };
}

/**
 * A comment or raw element that has its lines to itself. CommonMark's own would hide the rest of
 * the page behind one that is never closed, and the rest of the line behind one that is.
 */
export function rawBlock(source: string): Construct {
  const endOf = rawEndsIn(source);
  return {
    concrete: true,
    tokenize(effects, ok, nok) {
      const start = this.now();
      const end = endOf(start.offset);
      if (end === undefined) return nok;
      const lineBreak = source.indexOf('\n', start.offset);
      if (source.slice(end, lineBreak < 0 ? undefined : lineBreak).trim() !== '') return nok;
      if (this.interrupt) return ok;

      const lineStart: State = (code) => {
        const { line } = this.now();
        if (line > start.line && this.parser.lazy[line]) return nok(code);
        effects.enter('htmlFlowData');
        return inLine(code);
      };
      const inLine: State = (code) => {
        if (code === null || markdownLineEnding(code)) {
          effects.exit('htmlFlowData');
          return lineEnd(code);
        }
        effects.consume(code);
        return inLine;
      };
      const lineEnd: State = (code) => {
        if (this.now().offset >= end) {
          effects.exit('htmlFlow');
          return ok(code);
        }
        if (code === null) return nok(code);
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        return (next) => (next === null || markdownLineEnding(next) ? lineEnd : lineStart)(next);
      };
      return (code) => {
        effects.enter('htmlFlow');
        return lineStart(code);
      };
    },
  };
}
