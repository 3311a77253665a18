import { renderToString } from 'preact-render-to-string';
import { visit } from 'unist-util-visit';
import type { Book, Page } from '../../book/book.ts';
import { directionOf } from '../../book/direction.ts';
import { claimName, slugOf } from '../../book/names.ts';
import type { BuiltFile } from '../../book/outputs.ts';
import type { Widget } from '../../kit/components/nodes.ts';
import { ASSETS, hrefOf, liveScript, liveStyles } from '../addresses.ts';
import { bundled } from '../bundle.ts';
import { contentHtml } from '../content/html.ts';
import { textFile } from '../files.ts';
import { say } from '../words/index.ts';

interface Own {
  script: string;
  styles: string;
}

function barePage(widget: Widget, page: Page, book: Book, own: Own): string {
  const { title, language } = book.settings;
  return `<!doctype html>${renderToString(
    <html lang={language} dir={directionOf(language)}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        {/* The book's addresses count from its root, and its pages don't fit in a frame. */}
        <base href="../../" target="_blank" />
        <title>{say('pageTitle', { page: widget.title, book: title })}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href={ASSETS.styles} />
        <link rel="stylesheet" href={liveStyles(widget.live.script)} />
        <style dangerouslySetInnerHTML={{ __html: own.styles }} />
        <script dangerouslySetInnerHTML={{ __html: own.script }} />
        <script defer src={liveScript(widget.live.script)} />
      </head>
      <body>
        <header class="visually-hidden">
          <h1>{widget.title}</h1>
        </header>
        <main class="prose" dangerouslySetInnerHTML={{ __html: contentHtml([widget], book) }} />
        <footer>
          <a href={hrefOf({ page: page.id, anchor: widget.id })}>{say('from', { book: title })}</a>
        </footer>
      </body>
    </html>,
  )}`;
}

/** Each widget on a page of its own, for an iframe in any other site. */
export async function barePages(book: Book): Promise<BuiltFile[]> {
  const [script, styles] = await Promise.all([
    bundled('site/embed/in-frame.ts'),
    bundled('site/embed/in-frame.css'),
  ]);
  const files: BuiltFile[] = [];
  for (const page of book.pages.site) {
    const names = new Set<string>();
    visit(page.tree, 'widget', (widget) => {
      const path = `embed/${page.id}/${claimName(slugOf(widget.id) || 'widget', names)}.html`;
      files.push(textFile(path, barePage(widget, page, book, { script, styles })));
    });
  }
  return files;
}
