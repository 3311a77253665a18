import type { AstroInlineConfig, AstroIntegration } from 'astro';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../../book/package-root.ts';
import { unbundled } from './unbundled.ts';

/*
 * A book's folder is no Astro project, and Astro fails inside `node_modules`. So the command gives
 * Astro an empty root in the temporary folder, with links to the packages that it looks for there.
 */

const LINKED = ['astro', '@astrojs/mdx'];

function installedFolder(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((it) => join(it, name)).find((it) => existsSync(it));
  if (!found) throw new Error(`The package ${name} is not installed. Run "npm install".`);
  return found;
}

/** The root lasts as long as this process. */
function temporaryRoot(): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'daggerdeck-site-')));
  process.once('exit', () => {
    // Windows can't remove the current folder.
    process.chdir(tmpdir());
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  for (const name of LINKED) {
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    // Windows makes a junction without special rights. Elsewhere the kind is ignored.
    symlinkSync(installedFolder(name), link, 'junction');
  }
  return root;
}

/** What `astro.config.mjs` would say, for a site that is only the book. */
export async function projectOf(
  book: AstroIntegration,
): Promise<AstroInlineConfig & { root: string }> {
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  process.env['ASTRO_DISABLE_UPDATE_CHECK'] = 'true';
  const { default: mdx } = await import('@astrojs/mdx');
  return {
    root: temporaryRoot(),
    configFile: false,
    logLevel: 'silent',
    srcDir: packagePath('src', 'site', 'astro'),
    build: { format: 'file' },
    // These would find nothing to do in a book's MDX, and take time to start.
    markdown: { gfm: false, smartypants: false, syntaxHighlight: false },
    integrations: [mdx({ optimize: true }), book],
    image: { service: { entrypoint: 'astro/assets/services/noop' } },
    devToolbar: { enabled: false },
    vite: {
      // Don't look for someone else's settings in the folders above.
      css: { postcss: {} },
      plugins: [unbundled],
    },
  };
}
