import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'esbuild';
import { isPlain } from '../kit/messages/format.ts';

const PARSER = '@formatjs/icu-messageformat-parser';

/** Parses the catalogs as a script is bundled, so that no page loads the parser. */
export const parsedWords: Plugin = {
  name: 'parsed-words',
  setup({ onLoad, onResolve, resolve }) {
    onResolve({ filter: new RegExp(`^${PARSER}$`) }, ({ kind, resolveDir }) =>
      resolve(`${PARSER}/no-parser.js`, { kind, resolveDir }),
    );
    onLoad({ filter: /[\\/]words[\\/][\w-]+\.json$/ }, async ({ path }) => {
      // Scripts speak English, so they carry no other language.
      const text = basename(path) === 'en.json' ? await readFile(path, 'utf8') : '{}';
      const parsed = Object.entries<string>(JSON.parse(text)).map(([key, pattern]) => [
        key,
        isPlain(pattern) ? pattern : parse(pattern),
      ]);
      return { contents: JSON.stringify(Object.fromEntries(parsed)), loader: 'json' };
    });
  },
};
