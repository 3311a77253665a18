import type { Code, Construct, Extension, State, TokenizeContext } from 'micromark-util-types';
import { componentNamed } from '../components/index.ts';
import { BLOCK_HTML, DROPPED_HTML, RAW_HTML } from './html-names.ts';
import { TAG } from './tags.ts';

/*
 * CommonMark takes everything from an HTML tag to the next blank line as raw HTML. Here a line of
 * tags is a block by itself, so what lies between two tags is Markdown, with blank lines or not.
 */

const LESS_THAN = 60;
const LONGEST_TAG = 4000;
const NEXT_TAG = new RegExp(`\\s*${TAG.source}`, 'y');

type Verdict = 'tags' | 'unfinished' | 'leads' | 'text';

function standsAlone(name: string, selfClosing: boolean): boolean {
  const stands = componentNamed(name)?.stands;
  if (stands) return stands === 'block' || (stands === 'either' && !selfClosing);
  return BLOCK_HTML.has(name.toLowerCase()) || DROPPED_HTML.has(name.toLowerCase());
}

/** `leads` is a block component's tag with text after it. */
function judge(text: string): Verdict {
  const first = /^<\/?([a-z][\w-]*)(?=[\s/>]|$)/i.exec(text)?.[1];
  if (first === undefined) return 'text';
  const block = componentNamed(first)?.stands === 'block';
  let [at, alone] = [0, false];
  NEXT_TAG.lastIndex = 0;
  for (let tag = NEXT_TAG.exec(text); tag; tag = NEXT_TAG.exec(text)) {
    alone ||= standsAlone(tag[2] ?? '', tag[0].endsWith('/>'));
    at = NEXT_TAG.lastIndex;
  }
  if (at === 0)
    return standsAlone(first, false) && text.length < LONGEST_TAG ? 'unfinished' : 'text';
  if (text.includes('\n')) return text.slice(at).trim() === '' ? 'tags' : 'text';
  if (text.slice(at).trim() === '') return alone ? 'tags' : 'text';
  return block ? 'leads' : 'text';
}

/** What ends the comment or raw element that `line` opens. */
export function rawEnd(line: string): string | undefined {
  if (line.startsWith('<!--')) return '-->';
  const name = /^<([a-z]+)(?=[\s>]|$)/i.exec(line)?.[1]?.toLowerCase();
  return name !== undefined && RAW_HTML.has(name) ? `</${name}>` : undefined;
}

function endsLine(code: Code): boolean {
  // micromark's codes for CR, LF and CRLF are below -2, and those for a tab are -2 and -1.
  return code === null || code < -2;
}

/** `endsAfter` says if an end tag lies beyond an offset, so that nothing reads on in vain. */
function tagLine(endsAfter: (end: string, offset: number) => boolean): Construct {
  return {
    name: 'tagLine',
    concrete: true,
    tokenize(this: TokenizeContext, effects, ok, nok) {
      let [text, line] = ['', ''];
      let end: string | undefined;

      const lineStart: State = (code) => {
        if (this.parser.lazy[this.now().line] && text !== '') return nok(code);
        line = '';
        if (endsLine(code)) return end ? lineEnd(code) : nok(code);
        effects.enter('htmlFlowData');
        return inLine(code);
      };
      const inLine: State = (code) => {
        if (code === null || endsLine(code)) {
          effects.exit('htmlFlowData');
          return lineEnd(code);
        }
        line += code < 0 ? ' ' : String.fromCharCode(code);
        effects.consume(code);
        return inLine;
      };
      const rawVerdict = (closer: string, first: boolean): Verdict => {
        const at = line.toLowerCase().indexOf(closer);
        if (at < 0) return endsAfter(closer, this.now().offset) ? 'unfinished' : 'text';
        return first && line.slice(at + closer.length).trim() !== '' ? 'text' : 'tags';
      };
      const lineEnd: State = (code) => {
        const first = text === '';
        if (first) end = rawEnd(line);
        text = first || end ? line || ' ' : `${text}\n${line}`;
        const verdict = end ? rawVerdict(end, first) : judge(text);
        // Such a line ends the paragraph or list before it, and is then read as a paragraph.
        if (verdict === 'tags' || (this.interrupt && verdict === 'leads')) {
          effects.exit('htmlFlow');
          return ok(code);
        }
        if (verdict !== 'unfinished' || code === null) return nok(code);
        if (
          this.interrupt &&
          (end || componentNamed(/\w+/.exec(text)?.[0] ?? '')?.stands === 'block')
        )
          return ok(code);
        if (this.interrupt) return nok(code);
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        return lineStart;
      };
      return (code) => {
        effects.enter('htmlFlow');
        return lineStart(code);
      };
    },
  };
}

export function tagLines(source: string, indentedCode: boolean): Extension {
  const lastEnds = new Map<string, number>();
  const endsAfter = (end: string, offset: number): boolean => {
    const last =
      lastEnds.get(end) ?? [...source.matchAll(new RegExp(end, 'gi'))].at(-1)?.index ?? -1;
    lastEnds.set(end, last);
    return last >= offset;
  };
  return {
    flow: { [LESS_THAN]: tagLine(endsAfter) },
    disable: { null: indentedCode ? ['htmlFlow'] : ['htmlFlow', 'codeIndented'] },
  };
}
