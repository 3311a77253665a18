import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import { withoutNotes } from './notes.ts';
import { error, warning, type Place, type Problem } from './problem.ts';
import { QUOTE_IT, slipOf } from './yaml-syntax.ts';

export const YAML_DEPTH_LIMIT = 64;
export const YAML_ALIAS_LIMIT = 100;

export type Path = readonly PropertyKey[];

/** Parsed YAML that still knows where each value was written. */
export interface Located {
  value: unknown;
  /** The line of the value at `path`, or of its nearest parent that exists. */
  placeOf(path: Path): Place;
  /** The keys at `path` in the order written, which an object loses if they are numbers. */
  keysAt?(path: Path): string[] | undefined;
  /** The value at `path` as it is written, for rewriting it. Undefined unless it is on one line. */
  writtenAt(path: Path): { line: number; fromEnd: number; old: string } | undefined;
}

/** The part of `whole` that lies under `base`. */
export function within(whole: Located, ...base: PropertyKey[]): Located {
  return {
    value: valueAt(whole.value, base),
    placeOf: (path) => whole.placeOf([...base, ...path]),
    keysAt: (path) => whole.keysAt?.([...base, ...path]),
    writtenAt: (path) => whole.writtenAt([...base, ...path]),
  };
}

export function keysAt(source: Located, path: Path): string[] {
  const own = Object.keys(valueAt(source.value, path) ?? {});
  return [
    ...new Set([...(source.keysAt?.(path) ?? []).filter((key) => own.includes(key)), ...own]),
  ];
}

export function isKeyed(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: Path): unknown {
  let found = value;
  for (const key of path) {
    if (typeof found !== 'object' || found === null || !Object.hasOwn(found, key)) return undefined;
    found = (found as Record<PropertyKey, unknown>)[key];
  }
  return found;
}

/** In `title: Rule #1`, YAML takes all from the # for a comment. */
function cutShort(document: Document, text: string, placeOf: (offset: number) => Place): Problem[] {
  const problems: Problem[] = [];
  if (!/ #\d/.test(text)) return problems;
  visit(document, {
    Scalar(_, { type, value, range }) {
      const end = range?.[1] ?? 0;
      const lost = /^ (#\d.*)/.exec(text.slice(end, end + 40))?.[1];
      if (type !== 'PLAIN' || typeof value !== 'string' || lost === undefined) return;
      const message = `"${lost}" is left out, because a # starts a comment here.`;
      problems.push(warning(placeOf(end), 'yaml-comment', message, QUOTE_IT));
    },
  });
  return problems;
}

/** Checked on the text, because the parser recurses and would run out of stack. */
function tooDeepAt(text: string): number | undefined {
  const indents: number[] = [];
  let brackets = 0;
  for (const [at, line] of text.split('\n').entries()) {
    const lead = /^[ \-?]*/.exec(line)?.[0] ?? '';
    if (lead.length === line.length) continue;
    while ((indents.at(-1) ?? -1) >= lead.length) indents.pop();
    indents.push(lead.length);
    const depth = indents.length + (lead.match(/[-?] /g)?.length ?? 0);
    if (depth > YAML_DEPTH_LIMIT) return at;
    for (const [bracket] of line.matchAll(/[[\]{}]/g)) {
      brackets = Math.max(0, brackets + ('[{'.includes(bracket) ? 1 : -1));
      if (brackets > YAML_DEPTH_LIMIT) return at;
    }
  }
  return undefined;
}

/** How far `path` leads into the document: the node, its key's offset, and if it got there. */
function follow(document: Document, path: Path): { node: unknown; at: number; whole: boolean } {
  let node: unknown = document.contents;
  let at = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.findLast((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const marker = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.key;
    if (!isNode(marker)) return { node, at, whole: false };
    at = marker.range?.[0] ?? at;
    node = pair ? pair.value : marker;
  }
  return { node, at, whole: true };
}

/** YAML copied from a web page has no-break spaces where it needs plain ones. */
function withPlainSpaces(yaml: string): string {
  if (!yaml.includes('\u00A0')) return yaml;
  const plain = (spaces: string): string => spaces.replaceAll('\u00A0', ' ');
  return yaml
    .replace(/^[ \u00A0-]*(?:[\w-]+:\u00A0+)?/gm, plain)
    .replace(/^(?:[ -]*[\w-]+: +|[ -]*)[[{].*/gm, plain);
}

/** `start` is where the text begins, so that lines count from the top of its file. */
export function readYaml(typed: string, start: Place): { yaml?: Located; problems: Problem[] } {
  const text = withPlainSpaces(typed);
  const placeAt = (linesDown: number): Place => ({
    file: start.file,
    line: (start.line ?? 1) + linesDown,
  });
  const deep = tooDeepAt(text);
  if (deep !== undefined) {
    const message = `This is nested more than ${YAML_DEPTH_LIMIT} deep.`;
    return { problems: [error(placeAt(deep), 'limit', message, 'Close or remove the nesting.')] };
  }

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const placeOfOffset = (offset: number): Place =>
    placeAt(Math.max(0, lineCounter.linePos(offset).line - 1));
  // Later syntax errors are mostly echoes of the first.
  const first = document.errors.find((fault) => fault.code !== 'DUPLICATE_KEY');
  if (first) {
    const { at, message, fix } = slipOf(first, text);
    return { problems: [error(placeOfOffset(at), 'yaml-syntax', message, fix)] };
  }
  const twice = 'This key is given twice, and the last one counts.';
  const problems = document.errors
    .map(({ pos }) => warning(placeOfOffset(pos[0]), 'duplicate-key', twice, 'Remove one of them.'))
    .concat(cutShort(document, text, placeOfOffset));

  if (/%%|\/\*/.test(text)) {
    visit(document, {
      Scalar(_, node) {
        if (typeof node.value === 'string') node.value = withoutNotes(node.value).text;
      },
    });
  }

  try {
    const yaml: Located = {
      value: document.toJS({ maxAliasCount: YAML_ALIAS_LIMIT }),
      placeOf: (path) => placeOfOffset(follow(document, path).at),
      keysAt: (path) => {
        const { node, whole } = follow(document, path);
        return whole && isMap(node)
          ? node.items.map(({ key }) => String(isScalar(key) ? key.value : key))
          : undefined;
      },
      writtenAt: (path) => {
        const { node, whole } = follow(document, path);
        if (!whole || !isNode(node) || !node.range) return undefined;
        const [from, to] = node.range;
        const old = typed.slice(from, to);
        if (old === '' || old.includes('\n')) return undefined;
        const lineEnd = text.indexOf('\n', to);
        const fromEnd = (lineEnd < 0 ? text.length : lineEnd) - to;
        return { line: placeOfOffset(from).line ?? 1, fromEnd, old };
      },
    };
    return { yaml, problems };
  } catch (fault) {
    const unknown = /Unresolved alias.*: (.*)$/.exec(String(fault))?.[1];
    const problem = unknown
      ? error(
          placeOfOffset(text.indexOf(`*${unknown}`)),
          'yaml-syntax',
          `The value "*${unknown}" starts with a star, which YAML reads as an alias.`,
          QUOTE_IT,
        )
      : error(
          placeAt(0),
          'limit',
          `YAML aliases here expand more than ${YAML_ALIAS_LIMIT} times.`,
          'Write the values out in place of the aliases (*name).',
        );
    return { problems: [problem] };
  }
}
