import { execFileSync } from 'node:child_process';
import { packagePath } from '../../src/book/package-root.ts';
import { readRules } from '../../src/book/rules/read-rules.ts';
import { readYaml } from '../../src/kit/input/yaml.ts';
import { median, type Timing } from './measure.ts';

/** Each as a named roll, and as icepool says it. */
const CASES = [
  ['100d6', 'dice: 100d6', '100 @ d6'],
  ['20d10kh10', 'dice: 20d10kh10', 'd10.pool(20).highest(10).sum()'],
  ['50d20kh25', 'dice: 50d20kh25', 'd20.pool(50).highest(25).sum()'],
  ['10d10!kh5', 'dice: 10d10!kh5', 'd10.explode(depth=9).pool(10).highest(5).sum()'],
  ['30d10>=8', 'dice: 30d10>=8', '30 @ (d10 >= 8)'],
  ['the largest set in 12d10', 'dice: 12d10, total: same(dice)', 'd10.pool(12).largest_count()'],
] as const;

/** Runs the compiled library, as a user's program would. */
const COUNT_ONCE = `import { countRoll } from 'daggerdeck/rolls';
const roll = JSON.parse(process.argv[1]);
const start = performance.now();
const { samples } = countRoll(roll);
const time = performance.now() - start;
if (samples) throw new Error('This roll was only estimated.');
console.log(time / 1000);`;

function seconds(program: string, args: string[]): number {
  return Number(execFileSync(program, args, { cwd: packagePath(), encoding: 'utf8' }));
}

function ours(keys: string): number {
  const { yaml } = readYaml(`rolls: { it: { ${keys} } }`, { file: keys });
  const roll = yaml && readRules([{ title: '', frontmatter: yaml }]).rules.rolls?.['it'];
  return seconds(process.execPath, ['--input-type=module', '-e', COUNT_ONCE, JSON.stringify(roll)]);
}

function icepool(expression: string): number {
  const lines = ['from time import perf_counter as now', 'from icepool import d6, d10, d20'];
  const timed = ['start = now()', expression, 'print(now() - start)'];
  return seconds(process.env['PYTHON'] ?? 'python3', ['-c', [...lines, ...timed].join('\n')]);
}

/** Each count is cold, in a process of its own, and is timed from within. */
export function timeRolls(rounds: number): (Timing & { ratio: number })[] {
  const rows = CASES.map(([name, keys, expression]) => {
    const pairs = Array.from({ length: rounds }, () => [ours(keys), icepool(expression)] as const);
    const [own, theirs] = [median(pairs.map(([it]) => it)), median(pairs.map(([, it]) => it))];
    return {
      name: `icepool, ${name} (ours ${(own * 1000).toFixed(1)} ms)`,
      seconds: theirs,
      ratio: own / theirs,
    };
  });
  const mean = (all: number[]): number =>
    all.reduce((one, other) => one * other) ** (1 / all.length);
  const [time, ratio] = [mean(rows.map((it) => it.seconds)), mean(rows.map((it) => it.ratio))];
  return [...rows, { name: 'icepool, the geometric mean', seconds: time, ratio }];
}
