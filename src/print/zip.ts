import { zipSync, type Zippable } from 'fflate';
import type { BuiltFile } from '../book/outputs.ts';

// A zip stores local time, so local time here gives the same bytes in every zone.
const NO_DATE = new Date(2000, 0, 1, 12);
const ALREADY_PACKED = /\.(pdf|png|jpe?g|webp|woff2|epub)$/;

/** `opening` comes first and unpacked, for a format that is known by its first bytes. */
export function zip(files: BuiltFile[], opening?: BuiltFile): Uint8Array {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const entries: Zippable = Object.fromEntries(
    sorted.map(({ path, bytes }) => [path, [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }]]),
  );
  const first: Zippable = opening ? { [opening.path]: [opening.bytes, { level: 0 }] } : {};
  return zipSync({ ...first, ...entries }, { mtime: NO_DATE });
}
