import mdx from '@astrojs/mdx';
import { defineConfig, passthroughImageService } from 'astro/config';
import daggerdeck from 'daggerdeck/astro';

export default defineConfig({
  srcDir: './src/site/astro',
  // itch.io and file:// have no directory index, so each page is a file beside the others.
  build: { format: 'file' },
  // A book's pictures never go through Astro, whose image service has an open advisory.
  image: { service: passthroughImageService() },
  integrations: [mdx({ optimize: true }), daggerdeck({ book: './content' })],
});
