import type { Loader } from 'astro/loaders';
import { LOADER, mounted, PAGES_FOLDER } from './mounted.ts';

/** Fills a content collection with the book's pages, which `@astrojs/mdx` renders. */
export function bookLoader(): Loader {
  return {
    name: LOADER,
    async load({ store, generateDigest }) {
      const entries = mounted().pages()?.entries ?? [];
      const ids = new Set(entries.map((it) => it.id));
      for (const id of store.keys()) if (!ids.has(id)) store.delete(id);
      for (const { id, ...data } of entries) {
        const filePath = `${PAGES_FOLDER}${id}.mdx`;
        store.set({ id, data, digest: generateDigest(data), filePath, deferredRender: true });
        // An entry kept from the last run is skipped above, and still needs its module.
        store.addModuleImport(filePath);
      }
    },
  };
}
