import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { hashOf, readCached, writeCached } from '../book/cache.ts';

type SubsetFont = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
// The name ids keep the font's copyright and license with it.
const OPTIONS = { targetFormat: 'woff2', noHinting: true, preserveNameIds: [0, 13, 14] };

/** A WOFF2 file states its own length, which shows whether it was saved whole. */
function isWhole(woff2: Buffer): boolean {
  return woff2.length > 12 && woff2.readUInt32BE(8) === woff2.length;
}

/** Compressing takes seconds for a book's fonts, so the results are kept between builds. */
export async function subsetOf(
  path: string,
  text: string,
): Promise<{ hash: string; bytes: Uint8Array }> {
  const font = await readFile(path);
  const { version } = require('subset-font/package.json') as { version: string };
  const hash = hashOf(font, JSON.stringify([text, OPTIONS, version]));
  const kept = readCached(`${hash}.woff2`);
  if (kept && isWhole(kept)) return { hash, bytes: kept };
  const bytes = await (require('subset-font') as SubsetFont)(font, text, OPTIONS);
  writeCached(`${hash}.woff2`, bytes);
  return { hash, bytes };
}
