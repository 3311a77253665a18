import { createInterface } from 'node:readline';
import type { Stale } from '../../src/kit/examples/stale.ts';
import { counted } from '../../src/kit/input/english.ts';
import { inOrder, placeText } from '../../src/kit/input/problem.ts';
import { printable } from '../report.ts';
import { rewriteFile } from './rewrite-file.ts';

function show(stale: Stale): void {
  console.log(printable(`${placeText(stale)}: ${stale.message}`));
}

/** Input that ends with no answer is a no. */
async function confirmed(stales: readonly Stale[]): Promise<Stale[]> {
  const terminal = createInterface({ input: process.stdin });
  const answers = terminal[Symbol.asyncIterator]();
  const chosen: Stale[] = [];
  let answer = '';
  for (const stale of stales) {
    show(stale);
    if (answer !== 'a') {
      process.stdout.write(
        printable(`  Change it to ${stale.rewrite?.replacement}? [y]es, [n]o, [a]ll: `),
      );
      const next = await answers.next();
      answer = next.done ? 'n' : next.value.trim().toLowerCase().charAt(0);
      if (!process.stdin.isTTY) console.log(answer);
    }
    if (answer === 'y' || answer === 'a') chosen.push(stale);
  }
  terminal.close();
  return chosen;
}

/** Offers to mend each stale expectation. True if any file changed. */
export async function updateExamples(stales: readonly Stale[], yes: boolean): Promise<boolean> {
  const mendable = inOrder(stales).filter((stale) => stale.rewrite);
  if (mendable.length === 0) return false;
  if (yes) mendable.forEach(show);
  const chosen = yes ? mendable : await confirmed(mendable);

  const mended = [...new Set(chosen.map((stale) => stale.file))].flatMap((file) => {
    const here = chosen.filter((stale) => stale.file === file);
    const done = rewriteFile(
      file,
      here.flatMap((stale) => stale.rewrite ?? []),
    );
    return here.filter((stale) => stale.rewrite && done.has(stale.rewrite));
  });
  console.log(`\nRewrote ${counted(mended.length, 'expectation')}.`);
  const stories = new Set(mended.map(({ example }) => `  ${placeText(example)}: ${example.title}`));
  if (stories.size > 0) {
    console.log(
      printable(`Reread these stories, which may tell the old result:\n${[...stories].join('\n')}`),
    );
  }
  return mended.length > 0;
}
