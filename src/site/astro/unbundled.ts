import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { VitePlugin } from './page-modules.ts';

/** A book's pictures never go through Astro. */
const [IMAGES, NO_IMAGES] = ['astro:assets', '\0daggerdeck:no-images'];
const PACKAGE_FILE = /[\\/]node_modules[\\/].*\.m?js$/;
/** These import the collection, which only Vite can find. */
const READS_CONTENT = /astro.dist.content.(runtime|data-store)\.js$/;

/**
 * The command's bundle runs once, here, to write the pages. Copying Astro and its packages into it
 * would be a third of a build, so Node loads them from where they are.
 */
export const unbundled: VitePlugin = {
  name: 'daggerdeck:unbundled',
  apply: 'build',
  resolveId: {
    order: 'pre',
    handler(source, importer) {
      // Astro only cuts the scheme off, which leaves %20 in the path of a folder with a space.
      if (source.startsWith('file://')) return this.resolve(fileURLToPath(source), importer);
      return source === IMAGES ? NO_IMAGES : undefined;
    },
  },
  load: (id) => (id === NO_IMAGES ? 'export let getImage;' : undefined),
  config: () => ({
    build: {
      minify: false,
      rollupOptions: {
        treeshake: false,
        makeAbsoluteExternalsRelative: false,
        external: (id) => isAbsolute(id) && PACKAGE_FILE.test(id) && !READS_CONTENT.test(id),
        output: { paths: (id) => (isAbsolute(id) ? pathToFileURL(id).href : id) },
      },
    },
  }),
};
