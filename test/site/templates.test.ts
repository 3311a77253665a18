import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';

const FOLDER = packagePath('src', 'site', 'astro');
const TEMPLATES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((it) =>
  it.endsWith('.astro'),
);

test.for(TEMPLATES)("%s uses nothing that one of Astro 5's advisories is about", (name) => {
  expect(readFileSync(join(FOLDER, name), 'utf8')).not.toMatch(
    /\s\{\.\.\.|define:vars|\s(client|server|transition):|slot=\{|astro:assets/,
  );
});
