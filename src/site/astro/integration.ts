import type { AstroConfig, AstroIntegration } from 'astro';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuiltFile } from '../../book/outputs.ts';
import { packagePath } from '../../book/package-root.ts';
import { COMPONENT_TYPES, componentModule, componentTypes } from './component-modules.ts';
import { LOADER, mount, type Mounted } from './mounted.ts';
import { pageFiles } from './page-files.ts';
import { forgetCollections, forgetPages, pageModules, type DevServer } from './page-modules.ts';

export interface Serving {
  server: DevServer;
  /** The book's address within the site, with a slash at each end. */
  folder: string;
  /** The address, within the site, at which Astro renders a page. */
  routeOf(id: string): string;
  /** Call it when `pages()` has changed. The collection is up to date once it ends. */
  refresh(): Promise<void>;
}

/** A book, and what is to be done with it in a preview or after a build. */
export interface Publication extends Mounted {
  serve?(serving: Serving): void;
  /** Adds the other files to `folder`, where Astro has written `pages`. */
  finish?(pages: BuiltFile[], folder: string): Promise<void>;
  close?(): Promise<void>;
}

export interface Setting {
  previews: boolean;
  root: string;
  /** The book's address from the host's root, with a slash at each end. */
  address: string;
}

const NAME = 'daggerdeck';

function checkIntegrations({ integrations }: AstroConfig): void {
  const names = integrations.map((it) => it.name);
  if (!names.includes('@astrojs/mdx'))
    throw new Error('Daggerdeck needs @astrojs/mdx beside it. Run "npx astro add mdx".');
  if (names.indexOf(NAME) !== names.lastIndexOf(NAME))
    throw new Error('A site can mount one book. Make the books parts of one, or of two sites.');
}

/** Mounts a book's pages under `path`, and offers `components` to the site's own. It changes none of the site's own settings. */
export function bookIntegration(
  path: string,
  open: (setting: Setting) => Publication | Promise<Publication>,
  components: string[] = [],
): AstroIntegration {
  const folder = posix.join('/', path, '/');
  let book: Publication | undefined;
  let ending = '';
  const ids = (): string | undefined =>
    book
      ?.pages()
      ?.entries.map((it) => it.id)
      .sort()
      .join();

  return {
    name: NAME,
    hooks: {
      async 'astro:config:setup'({ command, config, injectRoute, updateConfig }) {
        if (command === 'preview') return;
        checkIntegrations(config);
        ending = config.trailingSlash === 'always' ? '/' : '';
        book = await open({
          previews: command === 'dev',
          root: fileURLToPath(config.root),
          address: posix.join('/', config.base, folder),
        });
        mount(book);
        const entrypoint = packagePath('src', 'site', 'astro', 'routes', 'page.astro');
        injectRoute({ pattern: `${folder}[page]`, entrypoint, prerender: true });
        updateConfig({
          vite: { plugins: [pageModules(book, config.root), componentModule(components)] },
        });
      },

      'astro:config:done'({ injectTypes }) {
        injectTypes({ filename: COMPONENT_TYPES, content: componentTypes(components) });
      },

      'astro:server:setup'({ server, refreshContent }) {
        let listed = ids();
        async function refresh(): Promise<void> {
          forgetPages(server);
          // The site's own pages may show the book's components.
          server.ws.send({ type: 'full-reload' });
          // Astro waits half a second to store a collection. Only a page that comes or goes must wait too.
          const stored = refreshContent?.({ loaders: [LOADER] });
          if (listed === ids()) return;
          listed = ids();
          await stored;
          forgetCollections(server);
        }
        book?.serve?.({ server, folder, refresh, routeOf: (id) => folder + id + ending });
      },

      'astro:server:done': () => book?.close?.(),

      async 'astro:build:done'({ dir }) {
        const out = fileURLToPath(new URL(`.${folder}`, dir));
        await book?.finish?.(await pageFiles(out, book.pages()?.entries ?? []), out);
      },
    },
  };
}
