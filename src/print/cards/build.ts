import type { Book } from '../../book/book.ts';
import type { Built } from '../../book/outputs.ts';
import { storeFor } from '../../book/stored.ts';
import { hasErrors, type Problem } from '../../kit/input/problem.ts';
import { compileAll, press } from '../faces/press.ts';
import { sheetPrintouts } from '../table-sheets/printouts.ts';
import { forgetJobs } from '../typst.ts';
import type { CardSet } from './card-set.ts';
import { fitSet } from './fit.ts';
import { cardImages } from './images/index.ts';
import type { Order } from './kept.ts';
import { paintSet, type Painted } from './painted.ts';
import { pathsOf } from './paths.ts';
import { cardPrintouts } from './printouts.ts';
import type { Variant } from './variants.ts';

/** The layouts are large, and are let go as soon as they are painted. */
async function fittedAndPainted(
  set: CardSet,
  book: Book,
): Promise<Painted | { problems: Problem[] }> {
  const { fronts, problems } = await fitSet(set, book);
  if (hasErrors(problems)) return { problems };
  const painted = await paintSet(set, fronts, book);
  return { ...painted, problems: [...(set.deck ? problems : []), ...painted.problems] };
}

/** A set's PDFs and pictures. The reference cards bring the table sheets. */
export async function buildSet({
  set,
  variants,
  book,
}: Order & { variants: Variant[] }): Promise<Built> {
  const painted = await fittedAndPainted(set, book);
  if (!('cards' in painted)) return { files: [], problems: painted.problems };
  // Table sheets hold the reference cards' text, and share their fonts.
  const sheets = set.deck ? { printouts: [], problems: [] } : await sheetPrintouts(book);
  if (hasErrors(sheets.problems)) return { files: [], problems: sheets.problems };

  const { slug } = book.settings;
  const { cards } = painted;
  const printouts = [...sheets.printouts, ...(await cardPrintouts(set, cards, variants, book))];
  const backs = cards.map((card) => card.back);
  const compiled = compileAll(printouts, book, pathsOf(slug, set.deck).pdf('letter'), backs);
  forgetJobs();
  const [images, pdfs] = await Promise.all([
    cardImages(set, painted, compiled, slug),
    press(printouts, compiled, book),
  ]);
  const store = storeFor(`${slug} ${set.deck?.id ?? ''}`);
  const files = pdfs.files.map((finish) => store.put(finish()));
  store.close();
  return {
    files: hasErrors(pdfs.problems) ? [] : [...files, ...images],
    problems: [...painted.problems, ...pdfs.problems],
  };
}
