import type { PDFiumLibrary, PDFiumModule } from '@hyzyla/pdfium';
import sharp, { type Sharp } from 'sharp';
import type { Size } from '../papers.ts';

export interface PdfPictures {
  pageCount: number;
  /** In points. Pages count from 0. */
  sizeOf(page: number): Size;
  /** How many shapes and images it has, beside its text. */
  shapesOn(page: number): number;
  /** The page, stretched to this many pixels. It lies on white, unless it is `transparent`. */
  draw(page: number, pixels: Size, ground?: { transparent: boolean }): Promise<Sharp>;
}

/** Red, green and blue, line by line. */
export interface Pixels extends Size {
  data: Uint8Array;
}

interface PDFium {
  library: PDFiumLibrary;
  /** Its own functions, which the library wraps. */
  bare: Awaited<ReturnType<typeof PDFiumModule>>;
}

const THREE_BYTES = 2;
const RED_FIRST = 0x10;

let pdfium: Promise<PDFium> | undefined;

async function loadPdfium(): Promise<PDFium> {
  const { PDFiumLibrary, PDFiumModule } = await import('@hyzyla/pdfium');
  const bare = await PDFiumModule({});
  return { bare, library: await PDFiumLibrary.initBase({ vendor: async () => bare }) };
}

/**
 * Lends a PDF's pages as pictures. sharp can't read PDF, and would draw an SVG's text in the
 * system's fonts. PDFium uses the embedded ones, so a picture shows just what prints.
 */
export async function withPictures<Result>(
  bytes: Uint8Array,
  use: (pdf: PdfPictures) => Promise<Result>,
): Promise<Result> {
  const pdf = await (await (pdfium ??= loadPdfium())).library.loadDocument(bytes);
  try {
    return await use({
      pageCount: pdf.getPageCount(),
      sizeOf(page) {
        const { originalWidth, originalHeight } = pdf.getPage(page).getOriginalSize();
        return { width: originalWidth, height: originalHeight };
      },
      shapesOn: (page) =>
        [...pdf.getPage(page).objects()].filter((it) => it.type !== 'text').length,
      async draw(page, pixels, ground) {
        const { data, width, height } = await pdf
          .getPage(page)
          .render({ ...pixels, ...ground, render: 'bitmap' });
        return sharp(data, { raw: { width, height, channels: 4 } });
      },
    });
  } finally {
    pdf.destroy();
  }
}

/**
 * Draws a page, from 0, over what `underlay` puts in the pixels. They lie in PDFium's own memory,
 * and are good only until the next call.
 */
export type Draw = (page: number, size: Size, underlay: (pixels: Pixels) => void) => Pixels;

/** For hundreds of pages. The library makes new pixels for each, and collecting those takes longer than drawing. */
export async function withPages<Result>(
  bytes: Uint8Array,
  use: (draw: Draw) => Promise<Result>,
): Promise<Result> {
  const { bare } = await (pdfium ??= loadPdfium());
  const { malloc, free } = bare.wasmExports;
  const file = malloc(bytes.length);
  bare.HEAPU8.set(bytes, file);
  const pdf = bare._FPDF_LoadMemDocument(file, bytes.length, 0);
  let open = { number: -1, page: 0 };
  let room = 0;
  try {
    if (!pdf) throw new Error(`PDFium can't open this PDF (${bare._FPDF_GetLastError()}).`);
    return await use((number, { width, height }, underlay) => {
      if (open.number !== number) {
        bare._FPDF_ClosePage(open.page);
        open = { number, page: bare._FPDF_LoadPage(pdf, number) };
      }
      const start = malloc(3 * width * height);
      // Drawing may grow the memory, which ends any earlier view of it.
      const pixels = (): Pixels => ({
        ...{ width, height },
        data: bare.HEAPU8.subarray(start, start + 3 * width * height),
      });
      underlay(pixels());
      const bitmap = bare._FPDFBitmap_CreateEx(width, height, THREE_BYTES, start, 3 * width);
      bare._FPDF_RenderPageBitmap(bitmap, open.page, 0, 0, width, height, 0, RED_FIRST);
      bare._FPDFBitmap_Destroy(bitmap);
      free(room);
      room = start;
      return pixels();
    });
  } finally {
    bare._FPDF_ClosePage(open.page);
    bare._FPDF_CloseDocument(pdf);
    for (const held of [room, file]) free(held);
  }
}
