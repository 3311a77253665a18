import type { Book } from '../../book/book.ts';
import type { Problem } from '../../input/problem.ts';
import { paint, type Face, type Layer } from '../faces/face.ts';
import { inksOf } from '../faces/inks.ts';
import type { Printout } from '../faces/printout.ts';
import { PAPER_IDS, PAPERS } from '../papers.ts';
import { fitSheet, SHEET, type FittedSheet } from './fit.tsx';
import { sheetDownload, sheetsOf } from './list.ts';

const RULING = 22;

/** Room that the text leaves is ruled for notes. */
function noteLines(spare: FittedSheet['spare']): Layer {
  const lines = spare
    .filter(({ height }) => height >= 3 * RULING)
    .flatMap(({ x, y, width, height }) =>
      Array.from(
        { length: Math.floor(height / RULING) },
        (_, at) => `M${x} ${y + height - at * RULING}h${width}`,
      ),
    );
  const pen = 'stroke="#000000" stroke-width="0.4" stroke-dasharray="0.6 2.4"';
  return { svg: `<path d="${lines.join('')}" ${pen}/>`, runs: [] };
}

/** Each game's table sheet, on each paper. */
export async function sheetPrintouts(
  book: Book,
): Promise<{ printouts: Printout[]; problems: Problem[] }> {
  const inks = inksOf(book.settings.colors, 'ink-saving');
  const printouts: Printout[] = [];
  const problems: Problem[] = [];
  for (const sheet of sheetsOf(book)) {
    const { parts, spare, ...fitted } = await fitSheet(sheet, book);
    const layers = [...parts.map(({ layout, at }) => paint(layout, inks, at)), noteLines(spare)];
    const face: Face = { ...SHEET, bleed: 0, layers, place: sheet.cards[0].place };
    problems.push(...fitted.problems);
    for (const paper of PAPER_IDS) {
      const { width, height } = PAPERS[paper];
      const corner = { x: (width - SHEET.width) / 2, y: (height - SHEET.height) / 2 };
      printouts.push({
        download: sheetDownload(sheet.game, paper, book.settings.slug),
        sides: [{ width, height, placements: [{ ...corner, face }] }],
      });
    }
  }
  return { printouts, problems };
}
