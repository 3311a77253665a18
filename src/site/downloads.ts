import { visit } from 'unist-util-visit';
import type { Book } from '../book/book.ts';
import type { Download } from '../book/outputs.ts';
import { downloadPath, DOWNLOADS_PAGE, hrefOfPath } from './addresses.ts';
import { tag, type Markup } from './content/markup.ts';
import { say } from './words/index.ts';

type Kind = Download['kind'];

const SECTIONS: { title: Parameters<typeof say>[0]; kinds: Kind[] }[] = [
  { title: 'rulebookFiles', kinds: ['rulebook', 'edition', 'booklet', 'epub', 'text'] },
  { title: 'editionFiles', kinds: ['own-edition'] },
  { title: 'sheetFiles', kinds: ['sheet'] },
  { title: 'cardFiles', kinds: ['cards', 'card-set', 'calibration'] },
];

/** The spots on this page that the book links to. */
function linkedAnchors(book: Book): Set<string> {
  const anchors = new Set<string>();
  for (const { tree } of book.pages.site) {
    visit(tree, 'link', ({ data }) => {
      const { page, anchor } = data?.target ?? {};
      if (page === DOWNLOADS_PAGE && anchor) anchors.add(anchor);
    });
  }
  return anchors;
}

/** Files that differ only in paper make one entry, with a button for each. */
function entriesOf(downloads: Download[]): [Download, ...Download[]][] {
  const entries = new Map<string, [Download, ...Download[]]>();
  for (const download of downloads) {
    const key = JSON.stringify([download.kind, download.game, download.title]);
    const entry = entries.get(key);
    entries.set(key, entry ? [...entry, download] : [download]);
  }
  return [...entries.values()];
}

function buttonName({ paper, path }: Pick<Download, 'paper' | 'path'>): string {
  return say('paper', { paper: paper ?? path.split('.').at(-1) ?? '' });
}

/** What search knows of the list. */
export function downloadWords(downloads: Download[]): { format: string; list: string } {
  const entries = entriesOf(downloads).map((entry) => {
    const [{ title, purpose }] = entry;
    return say('downloadEntry', { title, purpose, papers: { each: entry.map(buttonName) } });
  });
  return { format: buttonName({ path: '.pdf' }), list: entries.join(' ') };
}

function button(download: Download): Markup {
  const { path, title } = download;
  const name = buttonName(download);
  const href = hrefOfPath(downloadPath(path));
  return tag(
    'a',
    { className: 'button', href, ariaLabel: say('downloadButton', { title, paper: name }) },
    name,
  );
}

/** Lists the files. A link to one that this build left out lands at the top of the list. */
export function downloadList(book: Book, downloads: Download[]): Markup[] {
  const placed = new Set<string>();
  const anchors = (...ids: string[]): Markup[] =>
    ids
      .filter((id) => !placed.has(id) && placed.add(id))
      .map((id) => tag('span', { id, className: 'anchor' }));

  const sections = SECTIONS.flatMap(({ title, kinds }) => {
    const files = kinds.flatMap((kind) => downloads.filter((it) => it.kind === kind));
    const items = entriesOf(files).map((entry) => {
      const [{ kind, game, title: name, purpose }] = entry;
      return tag(
        'li',
        {},
        ...anchors(kind, ...(game ? [`${kind}-${game}`] : [])),
        tag('div', {}, tag('h3', {}, name), tag('p', {}, purpose)),
        tag('div', { className: 'files' }, ...entry.map(button)),
        tag('p', { className: 'needs-connection', hidden: 'hidden' }, say('needsConnection')),
      );
    });
    if (items.length === 0) return [];
    return [tag('h2', {}, say(title)), tag('ul', { className: 'downloads' }, ...items)];
  });
  const none = tag('p', {}, say('noDownloads'));
  return [...anchors(...linkedAnchors(book)), ...(sections.length > 0 ? sections : [none])];
}
