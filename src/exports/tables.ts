import { ProblemsFound } from '../kit/input/problem.ts';
import { tablesOf } from '../systems/rolls/tables/links.ts';
import type { RandomTable } from '../systems/rolls/tables/random-table.ts';

/** A book's random tables. An error elsewhere in it is no reason not to roll. */
export async function loadTables(folder: string): Promise<RandomTable[]> {
  // Few programs want the pages, and reading them takes many more modules.
  const { loadBook } = await import('../book/load.ts');
  const { draft, problems } = await loadBook(folder, { simulates: false });
  if (!draft) throw new ProblemsFound(problems.filter((it) => it.severity === 'error'));
  return tablesOf(draft);
}
