import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type YAMLError,
} from 'yaml';
import { error, warning, type Place, type Problem } from './problem.ts';

export const YAML_DEPTH_LIMIT = 64;
export const YAML_ALIAS_LIMIT = 100;

export type Path = readonly PropertyKey[];

/** Parsed YAML that still knows where each value was written. */
export interface Located {
  value: unknown;
  /** The line of the value at `path`, or of its nearest parent that exists. */
  placeOf(path: Path): Place;
  /** The value at `path` as it is written, for rewriting it. Undefined unless it is on one line. */
  writtenAt(path: Path): { line: number; fromEnd: number; old: string } | undefined;
}

/** The part of `whole` that lies under `base`. */
export function within(whole: Located, ...base: PropertyKey[]): Located {
  return {
    value: valueAt(whole.value, base),
    placeOf: (path) => whole.placeOf([...base, ...path]),
    writtenAt: (path) => whole.writtenAt([...base, ...path]),
  };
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

const QUOTE_IT = 'Put the whole value in quotes, like title: "Game 1: Simple rolls".';
const UNCURL_IT = 'Put it in straight quotes ("). Curled ones are only part of the text.';
const SYNTAX: Partial<Record<YAMLError['code'], [message: string, fix: string]>> = {
  BLOCK_AS_IMPLICIT_KEY: ['This value holds a colon, which YAML reads as a new key.', QUOTE_IT],
  BAD_SCALAR_START: ['This value starts with a character that YAML keeps for itself.', QUOTE_IT],
  TAB_AS_INDENT: ['This line is indented with a tab.', 'Indent with spaces.'],
  MULTILINE_IMPLICIT_KEY: [
    'This line is not a key and a value.',
    'Write it as "key: value", with a space after the colon, lined up with its neighbors.',
  ],
  MULTIPLE_DOCS: ['A line of "---" starts a second document here.', 'Remove that line.'],
};

function syntaxProblem(fault: YAMLError, text: string, place: Place): Problem {
  if (fault.code === 'DUPLICATE_KEY') {
    const message = 'This key is given twice, and the last one counts.';
    return warning(place, 'duplicate-key', message, 'Remove one of them.');
  }
  const [message, fix] = SYNTAX[fault.code] ?? [
    `This is not valid YAML: ${fault.message.split('\n')[0]}.`,
    'Check the indentation, and that each quote and bracket is closed.',
  ];
  const curled = /[“”‘’]/.test(text.charAt(fault.pos[0]));
  return error(place, 'yaml-syntax', message, curled ? UNCURL_IT : fix);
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
  const problems = document.errors.map((it) => syntaxProblem(it, text, placeOfOffset(it.pos[0])));
  // Later syntax errors are mostly echoes of the first.
  const first = problems.find((problem) => problem.severity === 'error');
  if (first) return { problems: [first] };

  try {
    const yaml: Located = {
      value: document.toJS({ maxAliasCount: YAML_ALIAS_LIMIT }),
      placeOf: (path) => placeOfOffset(follow(document, path).at),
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
