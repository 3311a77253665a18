import type { Book } from '../../book/book.ts';
import type { Built, BuiltFile, Download } from '../../book/outputs.ts';
import { buildAssets } from '../assets.ts';
import type { SitePages } from '../astro/mounted.ts';
import { pagesOf } from '../pages.ts';
import { sharedPictures } from '../pictures.ts';

/** The printed side, which the site may not import. */
export interface Printing {
  listPrint(book: Book): Download[];
  /** Builds `download`, and may build its fellows with it. */
  buildPrint(book: Book, download: Download): Promise<Built>;
}

/** The site for one state of a book. Each part is built when first asked for, so a save shows soon. */
export interface Draft {
  book: Book;
  downloads: Download[];
  pages: SitePages;
  asset(path: string): Promise<BuiltFile | undefined>;
  print(download: Download): Promise<Built>;
}

function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

export function draftOf(book: Book, printing: Printing): Draft {
  const downloads = printing.listPrint(book);
  const built = remembered((build: typeof buildAssets) => build(book, downloads));
  const pages = pagesOf(book, downloads);
  const fileOf = async (build: typeof buildAssets, path: string): Promise<BuiltFile | undefined> =>
    (await built(build)).find((file) => file.path === path);
  return {
    book,
    downloads,
    pages,
    asset: async (path) => (await fileOf(buildAssets, path)) ?? fileOf(sharedPictures, path),
    print: remembered((download: Download) => printing.buildPrint(book, download)),
  };
}
