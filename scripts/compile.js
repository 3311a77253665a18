// Makes lib/: the command and the Astro integration as a few bundles in command/, the library with
// its types in src/, and the fonts in fonts/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, join, posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const lib = join(root, 'lib');

/** These find native code, WebAssembly, templates or modules beside their own files. */
const UNBUNDLED = [
  'jsonc-parser',
  '@astrojs/mdx',
  '@hyzyla/pdfium',
  'astro',
  'esbuild',
  'satori',
  'sharp',
];

/** Bundled CommonJS packages still `require` Node's own modules. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** zod's messages in other languages are half of its size, and no command shows them. */
const englishZod = {
  name: 'english-zod',
  setup({ onLoad }) {
    const contents = "export { default as en } from './en.js';";
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents }));
  },
};

/** iconv-lite reads its half a megabyte of tables only for an encoding that needs them. */
const lazyTables = {
  name: 'lazy-tables',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/tables\/[\w-]+\.json$/ }, ({ path }) => ({
      path: posix.join('iconv-lite/encodings', path),
      external: true,
    }));
  },
};

/**
 * esbuild makes a file for each set of lazy modules that share some code, which would be a hundred
 * files to load for one book. Those that come after the book's loader claim all that a build starts
 * with, and so split it no further.
 */
const wholeLoader = {
  name: 'whole-loader',
  setup({ onResolve, onLoad }) {
    const after = /^(src[\\/](book|print)|scripts[\\/](release|checked-book|commands[\\/]build))/;
    onResolve({ filter: /^\./ }, ({ kind, importer, path, resolveDir }) =>
      kind === 'dynamic-import' &&
      after.test(relative(root, importer)) &&
      !path.includes('render-pages')
        ? { path: relative(root, join(resolveDir, path)), namespace: 'lazy' }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import './scripts/commands/build.ts'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));
  },
};

/** The bundles hold copies of other people's code, so their licenses go with them. */
function licensesOf(inputs) {
  const packages = inputs.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(packages)].sort().map((path) => {
    const read = (file) => fs.readFileSync(join(root, path, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const files = fs.readdirSync(join(root, path)).filter((it) => /^licen[cs]e/i.test(it));
    return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
  });
  return notices.join('\n\n');
}

/** Node would spend a third of a second finding and reading a thousand small modules. */
async function bundle(entryPoints, staged) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints,
    // The maps must find the source from where they will end up.
    outdir: join(lib, 'command'),
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // Node reads every byte of a bundle at each start, and the maps only for DAGGERDECK_DEBUG.
    minify: true,
    sourcemap: true,
    sourcesContent: false,
    // Named, because esbuild would ignore it in a folder under node_modules.
    tsconfig: 'tsconfig.json',
    external: UNBUNDLED,
    // Its build for Node is CommonJS, which is parsed twice and can't be trimmed.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    banner: { js: REQUIRE },
    plugins: [englishZod, lazyTables, wholeLoader],
    metafile: true,
  });
  fs.mkdirSync(staged, { recursive: true });
  for (const { path, contents } of outputFiles)
    fs.writeFileSync(join(staged, basename(path)), contents);
  return Object.keys(metafile.inputs);
}

async function bundleCommand(outdir) {
  const inputs = [
    ...(await bundle({ daggerdeck: 'scripts/daggerdeck.ts', astro: 'scripts/astro.ts' }, outdir)),
    // A thread has its own copy of each module, so it gets just those that it needs.
    ...(await bundle({ 'card-images': 'src/print/cards/images/thread.ts' }, outdir)),
  ];
  fs.writeFileSync(join(outdir, 'LICENSES.txt'), licensesOf(inputs));
}

async function compileLibrary(outDir) {
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const args = [tsc, '--project', 'tsconfig.library.json', '--outDir', outDir];
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('The library could not be compiled.');
}

/** The packages hold every weight, and would add 22 MB to an install. */
function copyFonts(outdir) {
  const bundled = JSON.parse(fs.readFileSync(join(root, 'src', 'book', 'bundled-fonts.json')));
  for (const [family, cuts] of Object.entries(bundled)) {
    const name = family.toLowerCase().replaceAll(' ', '-');
    const files = cuts.map((cut) => join(cut, `${family.replaceAll(' ', '')}_${cut}.ttf`));
    const from = join(root, 'node_modules', '@expo-google-fonts', name);
    for (const file of [...files, 'LICENSE_FONT'])
      fs.cpSync(join(from, file), join(outdir, name, basename(file)));
  }
}

/** The old files stay in use until all of the new ones are ready. */
export async function compile() {
  fs.mkdirSync(lib, { recursive: true });
  const staging = fs.mkdtempSync(join(lib, '.staging-'));
  try {
    await bundleCommand(join(staging, 'command'));
    await compileLibrary(staging);
    copyFonts(join(staging, 'fonts'));
    for (const name of ['command', 'fonts', 'src']) {
      if (fs.existsSync(join(lib, name)))
        fs.renameSync(join(lib, name), join(staging, `old-${name}`));
      fs.renameSync(join(staging, name), join(lib, name));
    }
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}
