import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    sitesFolder: string;
  }
}

/** Gives a run of the browser tests one folder for the sites that they share. */
export default async function setup(project: TestProject) {
  const folder = await mkdtemp(join(tmpdir(), 'daggerdeck-test-sites-'));
  project.provide('sitesFolder', folder);
  return () => rm(folder, { recursive: true, force: true });
}
