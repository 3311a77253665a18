import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInBook } from '../../src/book/package-root.ts';
import { daggerdeck, median, type Timing } from './measure.ts';

const MOST_POLLS = 3000;

/** Its id is its file's name, which an index page's isn't. */
function longestPage(book: string): string {
  const pages = readdirSync(book, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.mdx') && basename(name) !== 'index.mdx')
    .map((name) => join(book, name));
  return pages.reduce((most, it) => (statSync(it).size > statSync(most).size ? it : most));
}

/** From saving the longest page of our book to the preview serving it with the new words. */
export async function timeReload(scratch: string, rounds: number): Promise<Timing> {
  const book = join(scratch, 'previewed');
  cpSync(builtInBook(), book, { recursive: true });
  const page = longestPage(book);
  const { program, args } = daggerdeck('dev', book, '--port', '0');
  const preview = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    let url: string | undefined;
    for await (const line of createInterface(preview.stdout)) {
      url = /http:\/\/\S+/.exec(line)?.[0];
      if (url) break;
    }
    if (!url) throw new Error('The preview did not start.');
    preview.stdout.resume();
    url = new URL(`${basename(page, '.mdx')}.html`, url).href;
    await (await fetch(url)).text();

    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await sleep(500);
      const start = performance.now();
      appendFileSync(page, `\nSaved ${round} times.\n`);
      for (
        let polls = 0;
        !(await (await fetch(url)).text()).includes(`Saved ${round} times`);
        polls++
      ) {
        if (polls > MOST_POLLS) throw new Error('The preview never showed the save.');
        await sleep(20);
      }
      times.push((performance.now() - start) / 1000);
    }
    return { name: 'save to reload in dev', seconds: median(times) };
  } finally {
    preview.kill('SIGINT');
  }
}
