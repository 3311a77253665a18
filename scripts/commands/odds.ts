import { loadRules } from '../../src/book/load-rules.ts';
import { SYSTEMS } from '../../src/book/systems.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { bookFolder } from '../book-folder.ts';
import { printable } from '../report.ts';
import type { Asked } from '../rolls/asked-roll.ts';
import { oddsOfAsked } from '../rolls/odds.ts';
import { EXIT, WrongUsage, type ExitCode } from '../usage.ts';

export type OddsOptions = Asked & Record<string, unknown>;

async function oddsOfGame(flags: OddsOptions): Promise<string> {
  const { rules, problems } = await loadRules(bookFolder(flags.book));
  if (!rules) throw new ProblemsFound(problems);
  const rolls = Object.keys(rules.rolls ?? {});
  if (flags.with || (rolls.length > 0 && Object.keys(rules.games).length === 0))
    throw new WrongUsage(`Name a roll, like --roll ${rolls[0] ?? 'ID'}, or give --dice.`);
  const [answer] = SYSTEMS.flatMap((system) => system.answer?.(rules, flags) ?? []);
  if (!answer?.ok) throw new WrongUsage(answer?.reason ?? 'This book has no odds to print.');
  return answer.text;
}

export async function odds(flags: OddsOptions): Promise<ExitCode> {
  const ofRoll = (flags.dice ?? flags.roll) !== undefined;
  console.log(printable(await (ofRoll ? oddsOfAsked(flags) : oddsOfGame(flags))));
  return EXIT.success;
}
