import { hashOf } from '../book/cache.ts';
import type { BuiltFile } from '../book/outputs.ts';
import { ASSETS, hrefOfPath, MISSING_PAGE, pagePath } from './addresses.ts';
import { bundled } from './bundle.ts';
import { textFile } from './files.ts';

const NOT_READ = new Set<string>([ASSETS.linkPreview, ASSETS.fontLicenses, pagePath(MISSING_PAGE)]);

/** The service worker. Any change to the site changes it, which tells browsers to keep a new copy. */
export async function offlineWorker(files: BuiltFile[]): Promise<BuiltFile> {
  const kept = files.filter(({ path }) => !NOT_READ.has(path));
  const script = await bundled('site/browser/offline-worker.js', {
    BUILD: hashOf(...kept.flatMap(({ path, bytes }) => [path, bytes])),
    KEPT: kept.map(({ path }) => hrefOfPath(path)),
  });
  return textFile(ASSETS.offline, script);
}
