import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with Daggerdeck. Code runs from `src/` in tests and from `lib/` otherwise. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** The folder of the Daggerdeck book itself. */
export function builtInBook(): string {
  return packagePath('content');
}
