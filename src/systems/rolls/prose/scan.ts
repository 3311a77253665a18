import type { Problem } from '../../../kit/input/problem.ts';
import type { ScannedPage } from '../../../kit/system.ts';
import { linkTables, tableCalled } from '../tables/links.ts';
import { readTables } from '../tables/read-tables.ts';
import { markLine, type Marking } from './mark-line.ts';
import { walk } from './walk.ts';

/** Makes a book's dice and random tables rollable, and gives the hints about them. */
export function scan(pages: readonly ScannedPage[]): Problem[] {
  const problems: Problem[] = [];
  const walked = pages.map((page) => ({ page, ...walk(page.blocks) }));
  const found = walked.flatMap(({ page, candidates }) => readTables(candidates, page, problems));
  // A table's own die rolls the table, from its button.
  const keys = new Set(found.flatMap((it) => it.labels));
  for (const { page, lines } of walked) {
    const marking: Marking = {
      file: page.file,
      guesses: page.guesses,
      problems,
      tableCalled: (reference) => tableCalled(reference, page, found),
    };
    for (const { line, rolls } of lines) markLine(line, rolls && !keys.has(line), marking);
  }
  linkTables(found, walked);
  return problems;
}
