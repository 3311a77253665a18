import { loadRules } from '../src/book/load-rules.ts';
import { builtInBook } from '../src/book/package-root.ts';
import { ProblemsFound } from '../src/kit/input/problem.ts';

const { rules, problems } = await loadRules(builtInBook());
if (!rules) throw new ProblemsFound(problems);

/** The rules of the book in content/. */
export const RULES = rules;
