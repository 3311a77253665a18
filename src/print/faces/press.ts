import * as pdfLib from 'pdf-lib';
import type { PDFDocument, PDFPage } from 'pdf-lib';
import type { Book } from '../../book/book.ts';
import type { Built, BuiltFile } from '../../book/outputs.ts';
import {
  addCommands,
  drawForm,
  finishPdf,
  newPdf,
  openPdf,
  withResources,
  type Matrix,
} from '../pdf.ts';
import { PlainPdf } from '../plain-pdf/read.ts';
import { inset, preflight } from '../preflight.ts';
import { compileFaces } from './compile.ts';
import type { Face } from './face.ts';
import { imprintOf } from './imprint.ts';
import { platesOf, type Plate } from './plates.ts';
import type { Placement, Printout, Side } from './printout.ts';
import { TagTree } from './tag-tree.ts';
import { say } from './words/index.ts';

const HAIRLINE = 0.35;
const DUPLEX = { long: pdfLib.Duplex.DuplexFlipLongEdge, short: pdfLib.Duplex.DuplexFlipShortEdge };

/** The compiled faces: a PDF with a page for each, in this order. */
export interface CompiledFaces {
  faces: Face[];
  bytes: Uint8Array;
}

function matrixOf({ face, x, y, upsideDown }: Placement, page: PDFPage): Matrix {
  const [width, height] = [face.width - 2 * face.bleed, face.height - 2 * face.bleed];
  const top = page.getHeight() - y;
  return upsideDown ? [-1, 0, 0, -1, x + width, top] : [1, 0, 0, 1, x, top - height];
}

function colorOf(hex: string): pdfLib.RGB {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
  return pdfLib.rgb(channel(1), channel(3), channel(5));
}

function drawArt(page: PDFPage, side: Side, plateOf: (face: Face) => Plate): void {
  page.pushOperators(pdfLib.beginMarkedContent('Artifact'));
  for (const { color, ...box } of side.grounds ?? []) {
    page.drawRectangle({ ...box, y: side.height - box.y - box.height, color: colorOf(color) });
  }
  for (const it of side.placements) drawForm(page, plateOf(it.face).art, matrixOf(it, page));
  for (const { from, to, dashed } of side.lines ?? []) {
    page.drawLine({
      start: { x: from.x, y: side.height - from.y },
      end: { x: to.x, y: side.height - to.y },
      thickness: HAIRLINE,
      color: pdfLib.grayscale(0),
      dashArray: dashed ? [3, 3] : undefined,
    });
  }
  page.pushOperators(pdfLib.endMarkedContent());
}

function drawText(page: PDFPage, side: Side, plateOf: (face: Face) => Plate, tags: TagTree): void {
  const faces = side.placements.map((placement, at) => {
    const { passages, resources } = plateOf(placement.face);
    if (!resources || passages.length === 0) return '';
    const commands = withResources(page, tags.section(page, passages), resources, `Face${at}`);
    const { bleed } = placement.face;
    return `q\n${matrixOf(placement, page).join(' ')} cm\n1 0 0 1 ${-bleed} ${-bleed} cm\n${commands}Q\n`;
  });
  addCommands(page, faces.join(''));
}

async function print(
  { download, sides, duplex }: Printout,
  source: PDFDocument,
  plates: Map<Face, Plate>,
  { settings }: Book,
): Promise<BuiltFile> {
  const pdf = await newPdf(
    say('fileTitle', { book: imprintOf(settings), title: download.title }),
    settings.language,
  );
  if (duplex) pdf.catalog.getOrCreateViewerPreferences().setDuplex(DUPLEX[duplex]);
  // The copier hands back the same copy each time that it is asked for a face, or for a font.
  const copier = pdfLib.PDFObjectCopier.for(source.context, pdf.context);
  const plateOf = (face: Face): Plate => {
    const { art, passages, resources } = plates.get(face) as Plate;
    return { art: copier.copy(art), passages, resources: resources && copier.copy(resources) };
  };
  const tags = new TagTree(pdf);
  for (const side of sides) {
    const page = pdf.addPage([side.width, side.height]);
    drawArt(page, side, plateOf);
    drawText(page, side, plateOf, tags);
  }
  return { path: download.path, bytes: await finishPdf(pdf) };
}

/** Compiles every face that the printouts use. Throws `ProblemsFound`. */
export function compileAll(printouts: Printout[], book: Book, name: string): CompiledFaces {
  const placements = printouts.flatMap(({ sides }) => sides.flatMap((side) => side.placements));
  const faces = [...new Set(placements.map(({ face }) => face))];
  return { faces, bytes: compileFaces(faces, book, name) };
}

/** Imposes the printouts. Each face is preflighted once, and not in each file that holds it. */
export async function press(
  printouts: Printout[],
  { faces, bytes }: CompiledFaces,
  book: Book,
): Promise<Built> {
  const [plain, pdf] = [new PlainPdf(bytes), await openPdf(bytes)];
  const problems = await preflight(plain, {
    name: 'the cards and table sheets',
    fonts: book.fonts,
    boxes: (page, size) => [inset(size, faces[page - 1]?.bleed ?? 0)],
    sourceOf: (page) => faces[page - 1]?.place,
  });
  const plates = platesOf(faces, plain, pdf);
  const files: BuiltFile[] = [];
  for (const printout of printouts) files.push(await print(printout, pdf, plates, book));
  return { files, problems };
}
