import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PDFDocument } from 'pdf-lib';
import { loadRules } from '../../src/book/load-rules.ts';
import { builtInBook } from '../../src/book/package-root.ts';
import { ProblemsFound } from '../../src/input/problem.ts';
import { suggest } from '../../src/input/suggest.ts';
import { PARTS } from '../release/parts.ts';
import { daggerdeck, race, type Timing, type Work } from './measure.ts';
import { timeOdds } from './odds.ts';
import { peerWorks } from './peers.ts';
import { timeReload } from './reload.ts';
import { writeSampleBook } from './sample-book.ts';

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const scratch = mkdtempSync(join(tmpdir(), 'daggerdeck-bench-'));

/** These make 40 and 400 pages of the screen edition. */
const CHAPTERS = { short: 9, long: 97 };

function pdfOf(length: keyof typeof CHAPTERS): Work & { book: string; pdf: string } {
  const book = writeSampleBook(join(scratch, length), CHAPTERS[length]);
  const out = join(scratch, `${length}-out`);
  const commands = [daggerdeck('build', book, '--only', 'pdf', '--out', out)];
  return {
    name: `daggerdeck, ${length} book`,
    commands,
    book,
    pdf: join(out, 'dist-print', 'sample-rules.pdf'),
  };
}

/** A race is fair only if the runners made as much, so each says how many pages it set. */
async function withPages(timings: Timing[], pdfs: string[]): Promise<Timing[]> {
  const counts = await Promise.all(
    pdfs.map(async (pdf) => (await PDFDocument.load(readFileSync(pdf))).getPageCount()),
  );
  return timings.map((timing, at) => ({ ...timing, name: `${timing.name} (${counts[at]} pages)` }));
}

function release(name: string, ...runs: string[][]): Work {
  return {
    name,
    commands: runs.map((only) =>
      daggerdeck('build', builtInBook(), '--out', join(scratch, 'release'), '--only', only.join()),
    ),
  };
}

const BENCHES: Record<string, () => Promise<{ timings: Timing[]; compared?: boolean }>> = {
  async peers() {
    const ours = pdfOf('short');
    const timings = await race([ours, ...peerWorks(ours.book, scratch)], rounds);
    const pdfs = [ours.pdf, join(scratch, 'paged.pdf'), join(scratch, 'chromium.pdf')];
    return { timings: await withPages(timings, pdfs), compared: true };
  },
  async length() {
    const books = [pdfOf('long'), pdfOf('short')];
    return {
      timings: await withPages(
        await race(books, rounds),
        books.map((it) => it.pdf),
      ),
      compared: true,
    };
  },
  async release() {
    const eachAlone = PARTS.map((part) => [part]);
    // The store kit alone has to build all else again, which would flatter the whole.
    const withoutKit = eachAlone.filter(([part]) => part !== 'itch');
    const works = [
      release('the whole release', [...PARTS]),
      release('its parts, one by one', ...eachAlone),
      release('the same, less the store kit', ...withoutKit),
    ];
    return { timings: await race(works, rounds), compared: true };
  },
  async check() {
    const checks = await race(
      [{ name: 'check', commands: [daggerdeck('check', builtInBook())] }],
      rounds,
    );
    return { timings: [...checks, await timeReload(scratch, rounds)] };
  },
  async odds() {
    const { rules, problems } = await loadRules(builtInBook());
    if (!rules) throw new ProblemsFound(problems);
    return { timings: timeOdds(rules) };
  },
};

function line({ name, seconds, megabytes }: Timing, first: Timing | undefined): string {
  const time = seconds < 0.3 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
  const memory = megabytes === undefined ? '' : `${megabytes.toFixed(0)} MB`;
  const ratio = first ? `the first takes ${(first.seconds / seconds).toFixed(2)} of this` : '';
  return `  ${name.padEnd(50)}${time.padStart(9)}${memory.padStart(9)}  ${ratio}`.trimEnd();
}

try {
  console.log(
    `Medians of ${rounds} rounds, and peak memory. Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHES)) {
    const bench = BENCHES[name];
    if (!bench)
      throw new Error(`There is no benchmark "${name}". ${suggest(name, Object.keys(BENCHES))}`);
    console.log(`\n${name}`);
    const { timings, compared } = await bench();
    timings.forEach((timing, at) =>
      console.log(line(timing, compared && at > 0 ? timings[0] : undefined)),
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
