import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuiltFile } from '../../book/outputs.ts';
import { pagePath } from '../addresses.ts';
import type { Entry } from './mounted.ts';

/**
 * The pages that Astro wrote into `folder`. The book's links end in `.html`, so where a site makes
 * a folder of each page, the page moves out and its first address, which a sitemap lists, forwards.
 */
export async function pageFiles(folder: string, entries: Entry[]): Promise<BuiltFile[]> {
  const files: BuiltFile[] = [];
  for (const { id, href } of entries) {
    const path = pagePath(id);
    const inFolder = join(folder, id, 'index.html');
    if (existsSync(inFolder) && !existsSync(join(folder, path))) {
      await rename(inFolder, join(folder, path));
      const forward = `<meta http-equiv="refresh" content="0;url=../${href}">`;
      await writeFile(
        inFolder,
        `<!doctype html>${forward}<link rel="canonical" href="../${href}">`,
      );
    }
    files.push({ path, bytes: await readFile(join(folder, path)) });
  }
  return files;
}
