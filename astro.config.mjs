import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import daggerdeck from 'daggerdeck/astro';

export default defineConfig({
  srcDir: './src/site/astro',
  // itch.io and file:// have no directory index, so each page is a file beside the others.
  build: { format: 'file' },
  integrations: [mdx({ optimize: true }), daggerdeck({ book: './content' })],
});
