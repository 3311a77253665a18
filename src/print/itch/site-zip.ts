import type { Built, BuiltFile } from '../../book/outputs.ts';
import { error, warning } from '../../kit/input/problem.ts';
import { brokenUrls } from './site-urls.ts';
import { zip } from '../zip.ts';

const MEGABYTE = 1_000_000;
const MOST = { files: 1000, path: 240, file: 200 * MEGABYTE, total: 500 * MEGABYTE };

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

/** Each way in which a site is more than itch.io takes as an HTML project, as a sentence. */
function pastLimits(site: BuiltFile[]): string[] {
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

/** The site as an HTML5 project. One too big for itch.io is left out, and the kit goes on. */
export function siteZip(site: BuiltFile[], path: string): Built {
  const place = { file: path };
  const tooBig = pastLimits(site).map((fault) => {
    const message = `The site is more than itch.io takes, so this zip is left out. ${fault}`;
    const fix = 'Join short pages, shorten file names or shrink images; or host dist/ elsewhere.';
    return warning(place, 'itch-limit', message, fix);
  });
  if (tooBig.length > 0) return { files: [], problems: tooBig };

  const problems = brokenUrls(site).map((fault) => {
    const fix = 'Link to the file by a relative path, spelled exactly as its name is.';
    return error(place, 'itch-url', `The site would break on itch.io. ${fault}`, fix);
  });
  return { files: problems.length > 0 ? [] : [{ path, bytes: zip(site) }], problems };
}
