// Installs what is missing and compiles what has changed. It runs before anything is installed,
// so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const has = (path) => existsSync(join(root, path));

function run(command, args, options) {
  // Installing from a git URL with --global would otherwise pass that on to our own install.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  // Progress goes to standard error, so that `npm pack --json` stays valid JSON.
  const stdio = ['ignore', 2, 2];
  const { status } = spawnSync(command, args, { cwd: root, env, stdio, ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  const locked = has('package-lock.json') ? JSON.parse(read('package-lock.json')).packages : {};
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const wanted = locked[`node_modules/${name}`]?.version;
    return has(manifest) && (!wanted || JSON.parse(read(manifest)).version === wanted);
  });
}

function sourceHash() {
  const sources = ['src', 'scripts'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'tsconfig.json']) hash.update(path).update(read(path));
  return hash.digest('hex');
}

if (!isInstalled()) {
  console.error('Installing what Daggerdeck needs. This happens once.');
  // npm is a .cmd file on Windows, which only a shell can start.
  run('npm ci --include=dev --ignore-scripts --dry-run=false', [], { shell: true });
}

const stamp = join('lib', '.compiled');
const hash = sourceHash();
if (!has(stamp) || read(stamp) !== hash) {
  console.error('Compiling.');
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  run(process.execPath, [join('node_modules', 'typescript', 'bin', 'tsc'), '--noCheck']);
  writeFileSync(join(root, stamp), hash);
}
