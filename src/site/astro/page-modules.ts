import type { AstroConfig, HookParameters } from 'astro';
import { fileURLToPath } from 'node:url';
import { PAGES_FOLDER, type Mounted } from './mounted.ts';

export type VitePlugin = Extract<
  NonNullable<AstroConfig['vite']['plugins']>[number],
  { name: string }
>;
export type DevServer = HookParameters<'astro:server:setup'>['server'];

const MODULE = new RegExp(`${PAGES_FOLDER}([^/?]+?)(\\.mdx|\\.drawn\\.js)(\\?.*)?$`);

/** As Vite names a file. */
function fileOf(name: string, root: URL): string {
  return fileURLToPath(new URL(PAGES_FOLDER, root)).replaceAll('\\', '/') + name;
}

/** Gives Vite each page's MDX, and the drawn parts that it imports. An author's file never goes there. */
export function pageModules(book: Mounted, root: URL): VitePlugin {
  return {
    name: 'daggerdeck:pages',
    enforce: 'pre',
    resolveId(address) {
      const [, id, kind, query = ''] = MODULE.exec(address.replaceAll('\\', '/')) ?? [];
      return id && fileOf(`${id}${kind}${query}`, root);
    },
    load(address) {
      const [, id, kind, query] = MODULE.exec(address) ?? [];
      if (!id) return undefined;
      const { source = '', drawn = [] } = (!query && book.pages()?.page(id)) || {};
      if (kind !== '.mdx') return `export default ${JSON.stringify(drawn)};`;
      return `import drawn from '/${PAGES_FOLDER}${id}.drawn.js';\n\n${source}\n`;
    },
  };
}

function forget({ moduleGraph }: DevServer, files: RegExp): void {
  for (const file of moduleGraph.fileToModulesMap.keys()) {
    if (files.test(file)) moduleGraph.onFileChange(file);
  }
}

/** After a save, any page may read differently. */
export function forgetPages(server: DevServer): void {
  forget(server, MODULE);
}

/** Astro's own watcher would do this too, but only after the browser has asked for the new page. */
export function forgetCollections(server: DevServer): void {
  forget(server, /data-layer-content|content-modules\.mjs/);
}
