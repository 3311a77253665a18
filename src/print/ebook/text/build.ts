import type { Book, Page } from '../../../book/book.ts';
import { Places } from '../../rulebook/places.ts';
import { withBackMatter } from '../back-matter.ts';
import { footnotesOf } from '../footnotes.ts';
import { labelsOf } from '../labels.ts';
import { say } from '../words/index.ts';
import { blocksOf } from './blocks.ts';

/** With no pages to count and no links to follow, these are how a place is found. */
function chapterNumbers(pages: Page[]): Map<string, string> {
  let counts: number[] = [];
  return new Map(
    pages.map(({ id, depth }) => {
      counts = [...counts.slice(0, depth), (counts[depth] ?? 0) + 1];
      return [id, counts.join('.')];
    }),
  );
}

/** Lines aren't wrapped, since a screen reader pauses at the end of each. */
export function buildText(given: Book): string {
  const book = withBackMatter(given);
  const { title, subtitle, author, site, notices } = book.settings;
  const pages = book.pages.print;
  const [numbers, labels] = [chapterNumbers(pages), labelsOf(book.settings)];
  const shared = { numbers, labels, places: new Places(book), notices: new Set<string>() };

  const byline = author && say('byline', { author });
  const front = [
    [title, subtitle, byline, labels.version, site].filter(Boolean).join('\n'),
    ...notices,
  ];
  const contents = [
    labels.contents,
    say('howToRead'),
    pages.map((page) => `${numbers.get(page.id)} ${page.title}`).join('\n'),
  ];
  const chapters = pages.map((page) => [
    say('chapter', { number: numbers.get(page.id) ?? '', title: page.title }),
    page.summary,
    ...blocksOf(page.tree.children, { ...shared, page, footnotes: footnotesOf(page) }),
  ]);
  const parts = [front, contents, ...chapters, [say('end', { title })]];
  return `${parts.map((blocks) => blocks.filter(Boolean).join('\n\n')).join('\n\n\n')}\n`;
}
