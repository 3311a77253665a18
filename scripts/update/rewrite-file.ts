import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import type { Rewrite } from '../../src/kit/examples/stale.ts';
import { encodingOf } from '../../src/book/files/decode.ts';

/** From the left, so that no change moves the place of one that is still to come. */
function rewriteLine(line: string, rewrites: readonly Rewrite[], done: Set<Rewrite>): string {
  return rewrites
    .toSorted((one, other) => other.fromEnd - one.fromEnd)
    .reduce((text, rewrite) => {
      const end = text.length - rewrite.fromEnd;
      const start = end - rewrite.old.length;
      if (start < 0 || text.slice(start, end) !== rewrite.old) return text;
      done.add(rewrite);
      return text.slice(0, start) + rewrite.replacement + text.slice(end);
    }, line);
}

/** Changes those values and no other byte, whatever the encoding. Gives the ones that it made. */
export function rewriteFile(file: string, rewrites: readonly Rewrite[]): Set<Rewrite> {
  const bytes = readFileSync(file);
  const wide = encodingOf(bytes) === 'utf-16';
  const bigEndian = wide && iconv.decode(bytes, 'utf-16') !== iconv.decode(bytes, 'utf-16le');
  const swapped = (buffer: Buffer): Buffer => (bigEndian ? buffer.swap16() : buffer);
  // Latin-1 maps bytes to characters one for one, so it carries any other encoding through.
  const carrier = wide ? 'utf16le' : 'latin1';
  const pieces = swapped(bytes)
    .toString(carrier)
    .split(/(\r\r?\n|\r|\n)/);

  const done = new Set<Rewrite>();
  for (const line of new Set(rewrites.map((it) => it.line))) {
    const at = (line - 1) * 2;
    const raw = Buffer.from(pieces[at] ?? '', carrier);
    const encoding = !wide && isUtf8(raw) ? 'utf8' : carrier;
    const here = rewrites.filter((it) => it.line === line);
    pieces[at] = Buffer.from(rewriteLine(raw.toString(encoding), here, done), encoding).toString(
      carrier,
    );
  }

  const target = realpathSync(file);
  const unfinished = `${target}.${process.pid}.tmp`;
  writeFileSync(unfinished, swapped(Buffer.from(pieces.join(''), carrier)), {
    mode: statSync(target).mode,
  });
  renameSync(unfinished, target);
  return done;
}
