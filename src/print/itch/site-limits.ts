import type { BuiltFile } from '../../book/outputs.ts';

const MEGABYTE = 1_000_000;
const MOST = { files: 1000, path: 240, file: 200 * MEGABYTE, total: 500 * MEGABYTE };

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

/** Each way in which a site is more than itch.io takes as an HTML project, as a sentence. */
export function pastLimits(site: BuiltFile[]): string[] {
  const total = site.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const faults = [
    site.length > MOST.files && `It has ${site.length} files, and the limit is ${MOST.files}.`,
    total > MOST.total &&
      `It comes to ${megabytes(total)}, and the limit is ${megabytes(MOST.total)}.`,
    ...site.flatMap(({ path, bytes }) => [
      path.length > MOST.path &&
        `The path ${path} has ${path.length} characters, and the limit is ${MOST.path}.`,
      bytes.length > MOST.file &&
        `${path} is ${megabytes(bytes.length)}, and the limit for a file is ${megabytes(MOST.file)}.`,
    ]),
  ];
  return faults.filter((fault) => fault !== false);
}
