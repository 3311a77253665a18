import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { error, type Place, type Problem } from '../../input/problem.ts';
import { componentNamed } from '../components/index.ts';
import { LIMITS } from '../limits.ts';
import { fencedRuns, withoutDialects } from './dialects.ts';
import { BLOCK_HTML } from './html-names.ts';
import { checkDepth, checkLeads, TooDeep, tooManyMarksAt } from './nesting.ts';
import { pairTags } from './pair-tags.ts';
import { tagLines } from './tag-lines.ts';
import { readTags, type TagReading } from './tags.ts';
import { everyNode, lineOf, type Written, type WrittenAs } from './written.ts';

const INDENTED_HTML = new RegExp(
  `<(${[...BLOCK_HTML].filter((it) => it !== 'hr').join('|')})\\b[^<>]{0,500}>[ \\t]*\\n( {4}|\\t)`,
  'i',
);
const HOLDS_BLOCKS = /^(blockquote|listItem|footnoteDefinition)$/;

/** Authors indent what lies between tags, and there indentation must not mean code. */
function indentsTags(prose: string): boolean {
  const names = [...prose.matchAll(/(?<![`\\])<([A-Z]\w*)/g)].map(([, name = '']) => name);
  return names.some(componentNamed) || INDENTED_HTML.test(prose);
}

/** The parser leaves a tag with a missing quote or bracket as text. */
function brokenTags(node: WrittenAs<'text'>, source: string, reading: TagReading): void {
  if (!node.value.includes('<')) return;
  const typed = source.slice(node.position?.start.offset, node.position?.end.offset);
  for (const { 1: name = '', index } of typed.matchAll(
    /(?<!\\)<\/?([A-Z]\w*)(?=\s+[\w-]+\s*=|\s*\/|\s*$)/gm,
  )) {
    if (!componentNamed(name)) continue;
    const line = (lineOf(node) ?? 1) + typed.slice(0, index).split('\n').length - 1;
    const fix = `End it with > or />, and put each value in straight quotes, like <${name} key="value">.`;
    reading.problems.push(
      error({ file: reading.file, line }, 'broken-tag', `This <${name}> tag can't be read.`, fix),
    );
    return;
  }
}

function withTags(
  nodes: Written[],
  alone: boolean,
  source: string,
  reading: TagReading,
): Written[] {
  return nodes.flatMap((node) => {
    if (node.type === 'html') return readTags(node, alone, reading);
    if (node.type === 'text') brokenTags(node, source, reading);
    if ('children' in node)
      node.children = withTags(node.children, HOLDS_BLOCKS.test(node.type), source, reading);
    return [node];
  });
}

function parse(text: string, start: Place, problems: Problem[]): Written[] {
  const firstLine = start.line ?? 1;
  const source = withoutDialects(text, start, problems);
  const lines = fencedRuns(source).flatMap((run) =>
    run.code ? run.lines.map(() => '') : run.lines,
  );
  checkLeads(lines, firstLine);
  const crowded = tooManyMarksAt(lines);
  if (crowded !== undefined) {
    const most = LIMITS.marksInParagraph.toLocaleString('en');
    const message = `This paragraph has more than the limit of ${most} marks such as * and [, or is nested too deep.`;
    problems.push(
      error(
        { ...start, line: firstLine + crowded },
        'limit',
        message,
        'Break it up with blank lines.',
      ),
    );
    return [];
  }

  const nodes: Written[] = unified()
    .data('micromarkExtensions', [tagLines(source, !indentsTags(lines.join('\n')))])
    .use(remarkParse)
    // With single tildes, "~5 to ~10 feet" could be struck through.
    .use(remarkGfm, { singleTilde: false })
    .parse(source).children;
  for (const { position } of firstLine === 1 ? [] : everyNode(nodes)) {
    if (!position) continue;
    position.start = { ...position.start, line: position.start.line + firstLine - 1 };
    position.end = { ...position.end, line: position.end.line + firstLine - 1 };
  }
  checkDepth(nodes);

  const closed = new Set(
    [...source.matchAll(/<\/([\w-]+)/g)].map(([, name = '']) => name.toLowerCase()),
  );
  const paired = pairTags(withTags(nodes, true, source, { file: start.file, closed, problems }));
  checkDepth(paired);
  return paired;
}

/** The one parser, for `.md` and `.mdx` alike. `start` is where `text` begins in its file. */
export function parseMarkdown(text: string, start: Place, problems: Problem[]): Written[] {
  try {
    return parse(text, start, problems);
  } catch (fault) {
    // The parser recurses over emphasis, so it can run out of stack before the depth is known.
    if (!(fault instanceof TooDeep || fault instanceof RangeError)) throw fault;
    const line = fault instanceof TooDeep ? fault.line : start.line;
    const message = `This is nested more than ${LIMITS.depth} deep, which is the limit.`;
    const fix = 'Flatten the lists, quotes or tags here, and check that each tag is closed.';
    problems.push(error({ file: start.file, line }, 'limit', message, fix));
    return [];
  }
}
