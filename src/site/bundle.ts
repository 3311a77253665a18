import { build } from 'esbuild';
import { packagePath } from '../book/package-root.ts';

/** Old enough for a phone that no longer gets updates. */
const BROWSERS = ['chrome100', 'firefox104', 'safari15.4'];

/** A script or stylesheet under `src/site/`, with all that it imports. */
export async function bundled(
  entry: string,
  constants: Record<string, unknown> = {},
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packagePath('src', 'site', entry)],
    absWorkingDir: packagePath(),
    // A module script won't load from file://.
    format: 'iife',
    target: BROWSERS,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]),
    ),
    // esbuild ignores a tsconfig.json inside node_modules, so none is relied on.
    tsconfigRaw: '{}',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'silent',
  });
  return outputFiles.map((file) => file.text).join('');
}
