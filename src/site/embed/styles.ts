import type { AtRule, Rule } from 'postcss';
import type { BuiltFile } from '../../book/outputs.ts';
import { ASSETS } from '../addresses.ts';
import { bundled } from '../bundle.ts';
import { textFile, textOf } from '../files.ts';

/** The class of the element around each of the book's components in another site. */
export const SCOPE = 'dd-embed';

/** Twice, to outweigh a site's rules such as `.prose p`. */
const WITHIN = `.${SCOPE}.${SCOPE}`;

/** What the book says of its page is said of the component's box, and the rest applies only inside. */
function scoped(selector: string): string {
  if (selector === ':root') return WITHIN;
  if (selector === 'body') return `div${WITHIN}`;
  if (selector === ':root[data-theme=dark]') return `:is([data-theme=dark],.dark) ${WITHIN}`;
  const [, root, rest] = /^(:root\[\S+) (.+)/.exec(selector) ?? [];
  return root ? `${root} ${WITHIN} ${rest}` : `${WITHIN} ${selector}`;
}

function isStep({ parent }: Rule): boolean {
  return parent?.type === 'atrule' && (parent as AtRule).name.endsWith('keyframes');
}

/** The book's stylesheets as one that touches nothing outside its components. */
export async function embedStyles(files: BuiltFile[]): Promise<BuiltFile> {
  const { default: postcss } = await import('postcss');
  const sheets = files.filter(({ path }) => path.endsWith('.css'));
  const css = postcss.parse(sheets.map(textOf).join('\n'));
  css.walkAtRules('page', (rule) => void rule.remove());
  css.walkRules((rule) => {
    if (!isStep(rule)) rule.selectors = rule.selectors.map(scoped);
  });
  // The fonts are cut down to the book's letters, so they mustn't stand in for the site's own.
  css.walkDecls(/^(font-family|--font-)/, (it) => {
    it.value = it.value.replace(/"([^"]+)"/g, '"dd $1"');
  });
  const [reset, box] = await Promise.all([
    bundled('site/embed/reset.css'),
    bundled('site/embed/box.css'),
  ]);
  return textFile(ASSETS.embedStyles, [reset, css.toString(), box].join('\n'));
}
