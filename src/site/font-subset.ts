import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type SubsetFont = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const CACHE = join(tmpdir(), `daggerdeck-fonts-${process.getuid?.() ?? 'cache'}`);
const OPTIONS = {
  targetFormat: 'woff2',
  noHinting: true,
  // The font's copyright and license stay with it.
  preserveNameIds: [0, 13, 14],
};

/** A WOFF2 file states its own length, which shows whether it was saved whole. */
function isWhole(woff2: Buffer): boolean {
  return woff2.length > 12 && woff2.readUInt32BE(8) === woff2.length;
}

/** Another build may be reading the same file, so it appears all at once. */
async function keep(path: string, bytes: Buffer): Promise<void> {
  const unfinished = `${path}.${randomUUID()}`;
  await mkdir(CACHE, { recursive: true, mode: 0o700 });
  await writeFile(unfinished, bytes);
  await rename(unfinished, path);
}

/** Compressing takes seconds for a book's fonts, so the results are kept between builds. */
export async function subsetOf(
  path: string,
  text: string,
): Promise<{ hash: string; bytes: Uint8Array }> {
  const font = await readFile(path);
  const { version } = require('subset-font/package.json') as { version: string };
  const hash = createHash('sha256')
    .update(font)
    .update(JSON.stringify([text, OPTIONS, version]))
    .digest('hex');
  const cached = join(CACHE, `${hash}.woff2`);
  const kept = await readFile(cached).catch(() => undefined);
  if (kept && isWhole(kept)) return { hash, bytes: kept };
  const bytes = await (require('subset-font') as SubsetFont)(font, text, OPTIONS);
  // A cache that can't be written only costs time.
  await keep(cached, bytes).catch(() => undefined);
  return { hash, bytes };
}
