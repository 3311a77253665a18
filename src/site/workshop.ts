import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { BuiltFile } from '../book/outputs.ts';
import { packagePath } from '../book/package-root.ts';
import { pagePath } from './addresses.ts';
import type { Frames } from './frame.ts';

/**
 * Astro, at work in a folder and a process of its own. It fails inside `node_modules`, writes to
 * the current folder and changes globals, so it can share neither with us.
 */
export interface Workshop {
  /** `trees` holds each page's content, in the order of `frames.pages`. Builds take turns. */
  build(frames: Frames, trees: object[]): Promise<BuiltFile[]>;
  close(): Promise<void>;
}

const SOURCES = join('src', 'site', 'astro');
const BORROWED = ['astro', '@astrojs/mdx'];

function installedFolder(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((it) => join(it, name)).find((it) => existsSync(it));
  if (!found) throw new Error(`The package ${name} is not installed. Run "npm install".`);
  return found;
}

async function stageSources(): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'daggerdeck-site-')));
  await cp(packagePath(SOURCES), join(folder, SOURCES), { recursive: true });
  await cp(packagePath('astro.config.mjs'), join(folder, 'astro.config.mjs'));
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  for (const name of BORROWED) {
    const link = join(folder, 'node_modules', name);
    await mkdir(dirname(link), { recursive: true });
    // Windows makes a junction without special rights. Elsewhere the kind is ignored.
    await symlink(installedFolder(name), link, 'junction');
  }
  return folder;
}

/** Files are numbered, so that no page's id can mean something to a glob or a router. */
function stagePages(folder: string, frames: Frames, trees: object[]): void {
  const staged = join(folder, SOURCES, 'staged');
  rmSync(staged, { recursive: true, force: true });
  mkdirSync(staged);
  writeFileSync(join(folder, 'frames.json'), JSON.stringify(frames));
  for (const [at, tree] of trees.entries()) {
    writeFileSync(join(staged, `${at}.mdx`), JSON.stringify(tree));
  }
}

export async function openWorkshop(): Promise<Workshop> {
  const folder = await stageSources();
  const child = fork(join(folder, SOURCES, 'serve-builds.mjs'), {
    cwd: folder,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
    },
  });
  let complaints = '';
  child.stderr?.on('data', (text: Buffer) => (complaints += text.toString()));
  const ended = once(child, 'exit').then(() => `It stopped early. ${complaints}`, String);
  let builds = 0;
  let turn: Promise<unknown> = Promise.resolve();

  async function build(frames: Frames, trees: object[]): Promise<BuiltFile[]> {
    // Without a pause, so that Astro is at work before the fonts take up this process.
    stagePages(folder, frames, trees);
    // Node remembers the modules that a build ran, so each build needs a new folder.
    builds += 1;
    const outDir = join(folder, `out-${builds}`);
    const answer = once(child, 'message').then(([fault]) => fault as string, String);
    child.send(outDir, () => undefined);
    const fault = await Promise.race([answer, ended]);
    if (fault) throw new Error(`Astro could not build the site. ${fault}`);
    const files: BuiltFile[] = [];
    for (const [at, { id }] of frames.pages.entries()) {
      files.push({ path: pagePath(id), bytes: await readFile(join(outDir, `page-${at}.html`)) });
    }
    await rm(outDir, { recursive: true, force: true });
    return files;
  }

  return {
    build(frames, trees) {
      const built = turn.then(() => build(frames, trees));
      turn = built.catch(() => undefined);
      return built;
    },
    async close() {
      child.kill('SIGKILL');
      await ended;
      await turn;
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
