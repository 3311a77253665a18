import { LEAD } from '../../kit/input/prose.ts';

const FENCE = new RegExp(`^${LEAD}(\`{3,}(?=[^\`]*$)|~{3,})`);

/** The lines of `text` in runs, which are by turns prose and fenced code. */
export function fencedRuns(text: string): { lines: string[]; code: boolean }[] {
  const runs = [{ lines: [] as string[], code: false }];
  let fence: string | undefined;
  for (const line of text.split('\n')) {
    const marker = FENCE.exec(line)?.[1];
    const code = fence !== undefined || marker !== undefined;
    if (runs.at(-1)?.code !== code) runs.push({ lines: [], code });
    runs.at(-1)?.lines.push(line);
    if (fence === undefined) fence = marker;
    else if (marker?.startsWith(fence) && line.trimEnd().endsWith(marker)) fence = undefined;
  }
  return runs.filter((run) => run.lines.length > 0);
}
