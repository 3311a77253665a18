import { renderToString } from 'preact-render-to-string';
import { PlayingCard } from '../kit/art/playing-card.tsx';
import type { Book } from '../book/book.ts';
import type { BuiltFile } from '../book/outputs.ts';
import { FRONT_PAGE, hrefOf, MISSING_PAGE, pagePath } from './addresses.ts';
import { themeCss } from './assets.ts';
import { bundled } from './bundle.ts';
import { textFile } from './files.ts';
import { say } from './words/index.ts';

/** A host shows it at any depth, where no relative address holds, so it loads no other file. */
export async function missingPage(book: Book): Promise<BuiltFile> {
  const { title, site } = book.settings;
  const styles = themeCss(book) + (await bundled('site/styles/missing.css'));
  const script = await bundled('site/browser/missing.ts');
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{say('missingTab', { title })}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <main>
          <PlayingCard card="JOKER" />
          <h1>{say('missing')}</h1>
          <p>{say.rich('missingWhy', { title, cite: (text) => <cite>{text}</cite> })}</p>
          <a href={(site ?? '') + hrefOf({ page: FRONT_PAGE })}>{say('toFrontPage')}</a>
        </main>
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  );
  return textFile(pagePath(MISSING_PAGE), `<!doctype html>${html}`);
}
