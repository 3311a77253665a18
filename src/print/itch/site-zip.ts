import type { Built, BuiltFile } from '../../book/outputs.ts';
import { error, warning } from '../../kit/input/problem.ts';
import { pastLimits } from './site-limits.ts';
import { brokenUrls } from './site-urls.ts';
import { zip } from './zip.ts';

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
