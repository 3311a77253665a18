import { loadRules } from '../../src/book/load-rules.ts';
import { SYSTEMS } from '../../src/book/systems.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { printable } from '../report.ts';
import { EXIT, WrongUsage, type ExitCode } from '../usage.ts';

export async function odds(folder: string, flags: Record<string, unknown>): Promise<ExitCode> {
  const { rules, problems } = await loadRules(folder);
  if (!rules) throw new ProblemsFound(problems);
  const [answer] = SYSTEMS.flatMap((system) => system.answer?.(rules, flags) ?? []);
  if (!answer?.ok) throw new WrongUsage(answer?.reason ?? 'This book has no odds to print.');
  console.log(printable(answer.text));
  return EXIT.success;
}
