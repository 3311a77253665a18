import colors from 'picocolors';
import { counted } from '../src/kit/input/english.ts';
import { inOrder, placeText, type Problem } from '../src/kit/input/problem.ts';

const SHOWN_OF_A_CAUSE = 5;

/** A book's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '�');
}

function problemLines(problem: Problem, severity: string): string {
  const { message, fix } = problem;
  const head = `${colors.bold(printable(placeText(problem)))}: ${severity}: ${printable(message)}`;
  return fix ? `${head}\n  ${colors.cyan('fix')}: ${printable(fix)}` : head;
}

function causeGroups(warnings: readonly Problem[], most: number): string[] {
  const causes = [...new Set(warnings.map((it) => it.cause))];
  return causes.map((cause) => {
    const alike = warnings.filter((it) => it.cause === cause);
    const shown = alike.slice(0, most).map((problem, at, all) => {
      const fix = problem.fix === all[at + 1]?.fix ? undefined : problem.fix;
      return problemLines({ ...problem, fix }, colors.yellow(problem.severity));
    });
    const more = alike.length - shown.length;
    const rest = more > 0 ? [`… and ${more} more like these. --strict lists them all.`] : [];
    return [colors.yellow(`${cause} (${alike.length})`), ...shown, ...rest].join('\n');
  });
}

export function isFatal(problem: Problem, strict: boolean): boolean {
  return problem.severity === 'error' || (strict && problem.severity === 'warning');
}

/** Prints hints and warnings by cause, and then every error. Gives the closing count of each. */
export function report(problems: readonly Problem[], strict = false): string {
  const all = inOrder(problems);
  const errors = all.filter((it) => isFatal(it, strict));
  const hints = all.filter((it) => it.severity === 'hint');
  const warnings = all.filter((it) => it.severity === 'warning' && !strict);
  const blocks = [
    ...causeGroups([...hints, ...warnings], strict ? Infinity : SHOWN_OF_A_CAUSE),
    ...errors.map((it) => problemLines(it, colors.red('error'))),
  ];
  if (blocks.length > 0) console.error(`\n${blocks.join('\n\n')}\n`);
  const counts = `${counted(errors.length, 'error')} and ${counted(warnings.length, 'warning')}`;
  return hints.length > 0 ? `${counts} (and ${counted(hints.length, 'hint')})` : counts;
}

export function reportSkipped(skipped: readonly string[]): void {
  if (skipped.length === 0) return;
  console.log(
    `Skipped, as not pages of the book:\n${skipped.map((it) => `  ${printable(it)}`).join('\n')}`,
  );
}
