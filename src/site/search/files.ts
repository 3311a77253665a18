import type { Book } from '../../book/book.ts';
import type { BuiltFile, Download } from '../../book/outputs.ts';
import { ASSETS } from '../addresses.ts';
import { bundled } from '../bundle.ts';
import { textFile } from '../files.ts';
import { languageOf } from './languages.ts';
import { passagesOf } from './passages.ts';

/** The two scripts that a page loads when search is opened. */
export async function searchFiles(book: Book, downloads: Download[]): Promise<BuiltFile[]> {
  const { name, askingWords } = languageOf(book.settings.language);
  const constants = { LANGUAGE: name, ASKING_WORDS: askingWords };
  const passages = JSON.stringify(passagesOf(book, downloads));
  return [
    textFile(ASSETS.search, await bundled('site/search/dialog.ts', constants)),
    textFile(ASSETS.searchIndex, `window.bookPassages=${passages};\n`),
  ];
}
