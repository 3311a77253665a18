import { MEGABYTE } from '../src/book/limits.ts';
import type { Progress } from '../src/book/load.ts';

/** In characters. A smaller book is done before anyone would wonder. */
const LARGE_BOOK = MEGABYTE;

type Output = Pick<NodeJS.WriteStream, 'write' | 'isTTY'>;

/** A terminal gets one line that counts up and is then wiped. A log gets a line for each tenth. */
export function showProgress(output: Output = process.stderr): Progress {
  const step = output.isTTY ? 1 : 10;
  let shown: number | undefined;
  return (share, size) => {
    const percent = Math.floor((share * 100) / step) * step;
    if (size < LARGE_BOOK || percent === shown) return;
    shown = percent;
    const line = `Reading ${(size / MEGABYTE).toFixed(1)} MB of text: ${percent}%`;
    if (!output.isTTY) output.write(`${line}\n`);
    else output.write(`\r${percent < 100 ? line : `${' '.repeat(line.length)}\r`}`);
  };
}
