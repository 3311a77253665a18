import type { Book } from '../../book/book.ts';
import type { Built } from '../../book/outputs.ts';
import type { Sheet } from '../../kit/components/sheet.ts';
import { hasErrors, inOrder } from '../../kit/input/problem.ts';
import type { Face } from '../faces/face.ts';
import { noticePages, shortNotices } from '../faces/notices.tsx';
import { compileAll, press } from '../faces/press.ts';
import { centeredOn } from '../faces/printout.ts';
import { PAPER_IDS, PAPERS } from '../papers.ts';
import { finishPdf, openPdf } from '../pdf.ts';
import { fitSheet, paperFor } from './fit.ts';
import { formFontOf } from './form-font.ts';
import { addForm } from './form.ts';
import { downloadOf } from './list.ts';
import type { Side } from './side.tsx';

/** Outlines are drawn astride the edges, and a face shows nothing outside itself. */
const RIM = 2;

function faceOf({ width, height, layer }: Side, { place }: Sheet): Face {
  const svg = `<g transform="translate(${RIM} ${RIM})">${layer.svg}</g>`;
  const runs = layer.runs.map((run) => ({ ...run, x: run.x + RIM, y: run.y + RIM }));
  return {
    width: width + 2 * RIM,
    height: height + 2 * RIM,
    bleed: 0,
    layers: [{ svg, runs }],
    place,
  };
}

/** One sheet's PDFs, each with all of its copies. */
export async function buildSheet({ sheet, book }: { sheet: Sheet; book: Book }): Promise<Built> {
  const { sides, setter, problems } = await fitSheet(sheet, book);
  if (hasErrors(problems)) return { files: [], problems: inOrder(problems) };
  const after = shortNotices(book).length > 0 ? [] : await noticePages(book);
  const faces = [...sides.map(({ side }) => faceOf(side, sheet)), ...after];
  const printouts = PAPER_IDS.map((paper) => ({
    download: downloadOf(sheet, paper, book.settings.slug),
    sides: faces.map((face) => centeredOn(paperFor(sheet, PAPERS[paper]), face)),
  }));
  const name = printouts[0]?.download.path ?? sheet.name;
  const imposed = await press(printouts, compileAll(printouts, book, name), book);
  const pressed = { ...imposed, files: imposed.files.map((finish) => finish()) };
  if (sides.every(({ side }) => side.blanks.length === 0)) return pressed;

  const written = sheet.fillings.flatMap((it) => Object.values(it.entries)).join('');
  const font = await formFontOf(setter.hand, written);
  for (const file of pressed.files) {
    const pdf = await openPdf(file.bytes);
    await addForm(pdf, sides, font);
    file.bytes = await finishPdf(pdf);
  }
  return pressed;
}
