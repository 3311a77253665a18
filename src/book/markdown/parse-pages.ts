import type { Problem } from '../../kit/input/problem.ts';
import type { Source } from '../files/sources.ts';
import { parseMarkdown } from './parse.ts';
import type { Written } from './written.ts';

/** In characters. A larger book's trees would take too much memory to keep. */
const MOST_KEPT = 1_000_000;

interface Parsed {
  source: Source;
  nodes: Written[];
  problems: Problem[];
}

/** The last book's pages by file, so that a live preview parses only the one that was saved. */
let kept = new Map<string, Parsed>();

function parsePage(source: Source): Parsed {
  const { file, body, bodyLine } = source;
  const before = kept.get(file);
  if (before?.source.body === body && before.source.bodyLine === bodyLine)
    return { ...before, source };
  const problems: Problem[] = [];
  return { source, nodes: parseMarkdown(body, { file, line: bodyLine }, problems), problems };
}

/** The trees may be handed out again, so nothing may change them. */
export function parsePages(
  sources: Source[],
  problems: Problem[],
  onPage: (source: Source) => void,
): Map<Source, Written[]> {
  const pages = sources.map((source) => {
    onPage(source);
    return parsePage(source);
  });
  const size = sources.reduce((sum, source) => sum + source.body.length, 0);
  kept = new Map(size > MOST_KEPT ? [] : pages.map((page) => [page.source.file, page]));
  for (const problem of pages.flatMap((page) => page.problems)) problems.push(problem);
  return new Map(pages.map((page) => [page.source, page.nodes]));
}
