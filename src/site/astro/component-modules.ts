import { packagePath } from '../../book/package-root.ts';
import type { VitePlugin } from './page-modules.ts';

const NAME = 'daggerdeck/astro/components';
const RESOLVED = `\0${NAME}`;

export const COMPONENT_TYPES = 'components.d.ts';

export function componentTypes(names: string[]): string {
  const each = names.map(
    (name) => `  export const ${name}: (props: Record<string, unknown>) => any;`,
  );
  return `declare module '${NAME}' {\n${each.join('\n')}\n}\n`;
}

/** A module that exports each of the book's components, for the site's own pages to import. */
export function componentModule(names: string[]): VitePlugin {
  const embed = packagePath('src', 'site', 'astro', 'components', 'Embed.astro');
  const source = [
    `import { jsx } from 'astro/jsx-runtime';`,
    `import Embed from ${JSON.stringify(embed.replaceAll('\\', '/'))};`,
    'const named = (name) => ({ children, ...props }) => jsx(Embed, { name, props, children });',
    ...names.map((name) => `export const ${name} = named('${name}');`),
  ].join('\n');
  return {
    name: 'daggerdeck:components',
    enforce: 'pre',
    resolveId: (id) => (id === NAME ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? source : undefined),
  };
}
