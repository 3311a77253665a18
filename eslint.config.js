import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MAY_IMPORT = {
  engine: [],
  input: [],
  odds: ['engine'],
  examples: ['engine', 'input', 'odds'],
  art: ['engine', 'odds'],
  book: ['engine', 'input', 'odds', 'examples', 'art'],
  site: ['engine', 'input', 'odds', 'examples', 'art', 'book'],
  print: ['engine', 'input', 'odds', 'examples', 'art', 'book'],
};

// These layers also run in the browser, and must replay exactly from a seed.
const PURE = ['engine', 'odds', 'examples', 'art'];

function layerRules([layer, allowed]) {
  const barred = Object.keys(MAY_IMPORT).filter((it) => it !== layer && !allowed.includes(it));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...barred, 'scripts'].join('|')})/`,
      message: `src/${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^node:', message: `src/${layer} also runs in the browser.` });
    rules['no-restricted-globals'] = ['error', 'Date', 'document', 'window', 'process'];
    rules['no-restricted-properties'] = ['error', { object: 'Math', property: 'random' }];
  }
  return { files: [`src/${layer}/**/*.{ts,tsx,astro}`], rules };
}

export default defineConfig(
  { ignores: ['lib', 'dist', 'dist-print', '**/.astro', '**/.daggerdeck', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  Object.entries(MAY_IMPORT).map(layerRules),
);
