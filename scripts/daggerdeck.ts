import { ProblemsFound } from '../src/kit/input/problem.ts';
import { CommanderError } from 'commander';
import { commandLine } from './command-line.ts';
import { printable, report } from './report.ts';
import { EXIT, WrongUsage, type ExitCode } from './usage.ts';

function explain(fault: unknown): ExitCode {
  if (fault instanceof CommanderError) return fault.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (fault instanceof WrongUsage) {
    console.error(`error: ${printable(fault.message)}`);
    return EXIT.usage;
  }
  if (fault instanceof ProblemsFound) {
    console.error(`Stopped, with ${report(fault.problems)}.`);
  } else if (process.env['DAGGERDECK_DEBUG']) {
    console.error(fault);
  } else {
    console.error(`error: ${printable(fault instanceof Error ? fault.message : String(fault))}`);
    console.error('  Set DAGGERDECK_DEBUG=1 and run it again to see where this came from.');
  }
  return EXIT.problem;
}

// Piping into `head` closes the output early, which is no fault.
process.stdout.on('error', () => undefined);

try {
  await commandLine((code) => (process.exitCode = code)).parseAsync();
} catch (fault) {
  process.exitCode = explain(fault);
}
