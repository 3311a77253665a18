import type { Built } from '../../book/outputs.ts';
import { ProblemsFound } from '../../kit/input/problem.ts';

/** Gives what Typst refused as the build's problems. */
export async function unlessRefused(building: Promise<Built>): Promise<Built> {
  try {
    return await building;
  } catch (fault) {
    if (fault instanceof ProblemsFound) return { files: [], problems: fault.problems };
    throw fault;
  }
}
