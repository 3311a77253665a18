import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PDFDocument } from 'pdf-lib';
import { loadRules } from '../../src/book/load-rules.ts';
import { builtInBook } from '../../src/book/package-root.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { suggest } from '../../src/kit/input/suggest.ts';
import { PARTS, type Part } from '../release/parts.ts';
import { daggerdeck, race, type Timing, type Work } from './measure.ts';
import { timeOdds } from './odds.ts';
import { peerWorks } from './peers.ts';
import { timeReload } from './reload.ts';
import { timeRolls } from './rolls.ts';
import { writeSampleBook } from './sample-book.ts';

type Row = Timing & { ratio?: number };

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const scratch = mkdtempSync(join(tmpdir(), 'daggerdeck-bench-'));

/** These make 40 and 400 pages of the screen edition. */
const SECTIONS = { short: 55, long: 578 };

function pdfOf(length: keyof typeof SECTIONS): Work & { book: string; pdf: string } {
  const book = writeSampleBook(join(scratch, length), SECTIONS[length]);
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

function release(name: string, parts: readonly Part[]): Work {
  const out = join(scratch, 'release');
  return {
    name,
    commands: [daggerdeck('build', builtInBook(), '--out', out, '--only', parts.join())],
  };
}

const CHECK: Work = { name: 'check', commands: [daggerdeck('check', builtInBook())] };
const WHOLE = release('the whole release', PARTS);

/** As on a machine that has never seen the book. */
function cold({ name, commands }: Work): Work {
  const cache = join(scratch, 'cache');
  const env = { DAGGERDECK_CACHE: cache, NODE_COMPILE_CACHE: join(cache, 'node') };
  return {
    name: `${name}, with empty caches`,
    commands: commands.map((command) => ({ ...command, env })),
    prepare: () => rmSync(cache, { recursive: true, force: true }),
  };
}

function together(name: string, timings: Timing[]): Timing {
  return { name, seconds: timings.reduce((sum, it) => sum + it.seconds, 0) };
}

/** Each timing, with the share of it that the first one takes. */
function compared(timings: Timing[]): Row[] {
  const first = timings[0]?.seconds ?? 0;
  return timings.map((it, at) => (at === 0 ? it : { ...it, ratio: first / it.seconds }));
}

const BENCHES: Record<string, () => Promise<Row[]>> = {
  async peers() {
    const ours = pdfOf('short');
    const timings = await race([ours, ...peerWorks(ours.book, scratch)], rounds);
    const pdfs = [ours.pdf, join(scratch, 'paged.pdf'), join(scratch, 'chromium.pdf')];
    return compared(await withPages(timings, pdfs));
  },
  async length() {
    const books = [pdfOf('long'), pdfOf('short')];
    const pdfs = books.map((it) => it.pdf);
    return compared(await withPages(await race(books, rounds), pdfs));
  },
  async release() {
    const works = PARTS.map((part) => release(`--only ${part}`, [part]));
    const timings = await race([WHOLE, ...works], rounds);
    const parts = timings.slice(1);
    // The store kit alone has to build all else again, which flatters the whole.
    const withoutKit = parts.filter((_, at) => PARTS[at] !== 'itch');
    const sums = [
      together('its parts, one by one', parts),
      together('the same, less the store kit', withoutKit),
    ];
    return [...compared([...timings.slice(0, 1), ...sums]), ...parts];
  },
  async check() {
    return [...(await race([CHECK], rounds)), await timeReload(scratch, rounds)];
  },
  cold: () => race([cold(CHECK), cold(WHOLE)], rounds),
  rolls: async () => timeRolls(rounds),
  async odds() {
    const { rules, problems } = await loadRules(builtInBook());
    if (!rules) throw new ProblemsFound(problems);
    return timeOdds(rules);
  },
};

/** `rolls` needs Python and a copy of icepool, so it runs only when named. */
const USUAL = Object.keys(BENCHES).filter((name) => name !== 'rolls');

function line({ name, seconds, megabytes, ratio }: Row): string {
  const time = seconds < 0.3 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
  const memory = megabytes === undefined ? '' : `${megabytes.toFixed(0)} MB`;
  const share = ratio === undefined ? '' : `ours takes ${ratio.toFixed(2)} of this`;
  return `  ${name.padEnd(50)}${time.padStart(9)}${memory.padStart(9)}  ${share}`.trimEnd();
}

try {
  if (!Number.isInteger(rounds) || rounds < 1)
    throw new Error('--rounds takes a whole number from 1.');
  console.log(
    `Medians of ${rounds} rounds, and peak memory. Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  for (const name of positionals.length > 0 ? positionals : USUAL) {
    const bench = BENCHES[name];
    if (!bench)
      throw new Error(`There is no benchmark "${name}". ${suggest(name, Object.keys(BENCHES))}`);
    console.log(`\n${name}`);
    for (const row of await bench()) console.log(line(row));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
