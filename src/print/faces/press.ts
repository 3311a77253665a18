import * as pdfLib from 'pdf-lib';
import type { PDFDocument, PDFPage, PDFRef } from 'pdf-lib';
import type { Book } from '../../book/book.ts';
import type { Built, BuiltFile } from '../../book/outputs.ts';
import { drawForm, finishPdf, formOf, newPdf, openPdf } from '../pdf.ts';
import { inset, preflight } from '../preflight.ts';
import { compileFaces } from './compile.ts';
import type { Face } from './face.ts';
import { imprintOf } from './imprint.ts';
import type { Placement, Printout, Side } from './printout.ts';

const HAIRLINE = 0.35;
const DUPLEX = { long: pdfLib.Duplex.DuplexFlipLongEdge, short: pdfLib.Duplex.DuplexFlipShortEdge };

/** The compiled faces: a PDF with a page for each, in this order. */
export interface Plates {
  faces: Face[];
  bytes: Uint8Array;
}

function place(page: PDFPage, form: PDFRef, { face, x, y, upsideDown }: Placement): void {
  const [width, height] = [face.width - 2 * face.bleed, face.height - 2 * face.bleed];
  const top = page.getHeight() - y;
  drawForm(page, form, upsideDown ? [-1, 0, 0, -1, x + width, top] : [1, 0, 0, 1, x, top - height]);
}

function colorOf(hex: string): pdfLib.RGB {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
  return pdfLib.rgb(channel(1), channel(3), channel(5));
}

function addSide(pdf: PDFDocument, side: Side, formFor: (face: Face) => PDFRef): void {
  const page = pdf.addPage([side.width, side.height]);
  for (const { color, ...box } of side.grounds ?? []) {
    page.drawRectangle({ ...box, y: side.height - box.y - box.height, color: colorOf(color) });
  }
  for (const placement of side.placements) place(page, formFor(placement.face), placement);
  for (const { from, to, dashed } of side.lines ?? []) {
    page.drawLine({
      start: { x: from.x, y: side.height - from.y },
      end: { x: to.x, y: side.height - to.y },
      thickness: HAIRLINE,
      color: pdfLib.grayscale(0),
      dashArray: dashed ? [3, 3] : undefined,
    });
  }
}

async function print(
  { download, sides, duplex }: Printout,
  plates: { pdf: PDFDocument; faces: Face[]; forms: PDFRef[] },
  { settings }: Book,
): Promise<BuiltFile> {
  const pdf = await newPdf(`${imprintOf(settings)}: ${download.title}`, settings.language);
  if (duplex) pdf.catalog.getOrCreateViewerPreferences().setDuplex(DUPLEX[duplex]);
  // The copier hands back the same copy each time that it is asked for a face, or for a font.
  const copier = pdfLib.PDFObjectCopier.for(plates.pdf.context, pdf.context);
  const formFor = (face: Face): PDFRef =>
    copier.copy(plates.forms[plates.faces.indexOf(face)] as PDFRef);
  for (const side of sides) addSide(pdf, side, formFor);
  return { path: download.path, bytes: await finishPdf(pdf) };
}

/** Compiles every face that the printouts use. Throws `ProblemsFound`. */
export function makePlates(printouts: Printout[], book: Book, name: string): Plates {
  const placements = printouts.flatMap(({ sides }) => sides.flatMap((side) => side.placements));
  const faces = [...new Set(placements.map(({ face }) => face))];
  return { faces, bytes: compileFaces(faces, book, name) };
}

/** Imposes the printouts. Each face is preflighted once, and not in each file that holds it. */
export async function press(
  printouts: Printout[],
  { faces, bytes }: Plates,
  book: Book,
): Promise<Built> {
  const pdf = await openPdf(bytes);
  const problems = await preflight(pdf, {
    name: 'the cards and table sheets',
    fonts: book.fonts,
    boxes: (page, size) => [inset(size, faces[page - 1]?.bleed ?? 0)],
    sourceOf: (page) => faces[page - 1]?.place,
  });
  const forms = faces.map((face, at) => formOf(pdf.getPage(at), face, face.bleed));
  const files: BuiltFile[] = [];
  for (const printout of printouts) files.push(await print(printout, { pdf, faces, forms }, book));
  return { files, problems };
}
