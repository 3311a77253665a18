import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';

/** Pages are parsed and checked once, by the loader. MDX gets each one's tree, staged as JSON. */
function remarkStagedTree() {
  this.parser = (text) => JSON.parse(text);
}

// A build copies this file and `srcDir` into a work folder, and runs Astro there.
export default defineConfig({
  srcDir: './src/site/astro',
  // The default is in node_modules, which the work folder only borrows.
  cacheDir: './.astro/cache',
  vite: {
    cacheDir: './.astro/vite',
    // Don't look for someone else's settings in the folders above.
    css: { postcss: {} },
    // The bundle only runs here, to write the pages. Copying Astro into it is most of a build.
    build: { minify: false, rollupOptions: { external: [/^astro\//], treeshake: false } },
  },
  // itch.io and file:// have no directory index, so each page is a file beside the others.
  build: { format: 'file' },
  // Smart quotes and highlighting stay off, so that the site and the paper agree.
  markdown: { gfm: false, smartypants: false, syntaxHighlight: false },
  integrations: [mdx({ remarkPlugins: [remarkStagedTree], optimize: true })],
  devToolbar: { enabled: false },
});
