import { defineConfig } from 'vitest/config';

// Whole builds run inside some tests, so the limits are generous. They only catch hangs.
const patience = { testTimeout: 300_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/browser/**', 'test/install/**', 'test/epubcheck/**'],
          ...patience,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/browser/sites-folder.ts',
          ...patience,
        },
      },
      { test: { name: 'epub', include: ['test/epubcheck/**/*.test.ts'], ...patience } },
      { test: { name: 'install', include: ['test/install/**/*.test.ts'], ...patience } },
    ],
  },
});
