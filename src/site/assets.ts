import { paletteCss, toneClassesCss } from '../kit/art/palette.ts';
import type { Book } from '../book/book.ts';
import type { BuiltFile, Download } from '../book/outputs.ts';
import { ASSETS } from './addresses.ts';
import { bundled } from './bundle.ts';
import { textFile, textOf } from './files.ts';
import { webFonts } from './fonts.ts';
import { coverCss, pictures } from './pictures.ts';
import { searchFiles } from './search/files.ts';
import { say } from './search/words/index.ts';
import { bundleWidgets } from './widget-scripts.ts';

/** The system's setting chooses the theme, unless the reader has. Paper always saves ink. */
export function themeCss(book: Book): string {
  const { colors } = book.settings;
  const dark = paletteCss(colors, 'dark');
  return [
    `:root{${paletteCss(colors, 'light')}${coverCss(book)}}`,
    `@media screen{:root[data-theme=dark]{${dark}}}`,
    `@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${dark}}}`,
    `@media print{:root{${paletteCss(colors, 'ink-saving')}}}`,
    toneClassesCss(),
  ].join('\n');
}

/** A bundler writes the signs in a script as escapes. */
function unescaped(script: string): string {
  return script.replace(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** All that the pages load: styles, fonts, scripts and pictures. */
export async function buildAssets(book: Book, downloads: Download[]): Promise<BuiltFile[]> {
  const [widgets, styles, script, search] = await Promise.all([
    bundleWidgets(book),
    bundled('site/styles/site.css'),
    bundled('site/browser/site.ts', { SEARCH_NOT_LOADED: say('notLoaded') }),
    searchFiles(book, downloads),
  ]);
  const written = JSON.stringify([book.settings, book.rules, book.pages.site]);
  const fonts = await webFonts(
    book.fonts,
    written + unescaped(widgets.map(textOf).join('')),
    widgets.length > 0,
  );
  return [
    textFile(ASSETS.styles, [fonts.css, themeCss(book), styles].join('\n')),
    textFile(ASSETS.script, script),
    ...search,
    ...widgets,
    ...fonts.files,
    ...(await pictures(book)),
  ];
}
