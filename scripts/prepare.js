// Installs what is missing and compiles what has changed. It runs before anything is installed,
// so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const has = (path) => existsSync(join(root, path));

/**
 * To prepare a git URL, npm clones it and runs `npm install` there, and passes --global on to that.
 * So a link to the doomed clone replaces the folder that the package is about to be unpacked in.
 * This puts the folder back. Nothing has been unpacked there yet, because package.json bundles a
 * dependency, which makes npm wait for this package before it starts on the others.
 */
function unlinkClone() {
  const { _PACOTE_NO_PREPARE_: isClone, npm_config_global_prefix: prefix } = process.env;
  if (!isClone || !prefix) return;
  const { name } = JSON.parse(read('package.json'));
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  mkdirSync(link);
}

function install() {
  // Installing from a git URL with --global would otherwise pass that on to our own install.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  // Progress goes to standard error, so that `npm pack --json` stays valid JSON.
  const stdio = ['ignore', 2, 2];
  const command = 'npm ci --include=dev --ignore-scripts --dry-run=false';
  // npm is a .cmd file on Windows, which only a shell can start.
  const { status } = spawnSync(command, { cwd: root, env, stdio, shell: true });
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
      .filter((name) => /\.(tsx?|js|json)$/.test(name))
      .map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  // The bundles hold packages too, so a new version of one calls for compiling.
  const settings = ['tsconfig.json', 'tsconfig.library.json', 'package-lock.json'].filter(has);
  for (const path of [...sources.sort(), ...settings]) hash.update(path).update(read(path));
  return hash.digest('hex');
}

unlinkClone();

if (!isInstalled()) {
  console.error('Installing what Daggerdeck needs. This happens once.');
  install();
}

const stamp = join('lib', '.compiled');
const hash = sourceHash();
if (!has(stamp) || read(stamp) !== hash) {
  console.error('Compiling.');
  const { compile } = await import('./compile.js');
  await compile();
  writeFileSync(join(root, stamp), hash);
}
