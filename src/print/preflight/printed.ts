import type { Size } from '../papers.ts';
import type { PlainPdf } from '../plain-pdf/read.ts';
import { Bytes, Scanner, type Value } from '../plain-pdf/syntax.ts';
import { readFont, type PdfFont } from './pdf-fonts.ts';

/** In points, from the lower left corner of the page. */
export interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** What a page prints. A run's area reaches from its baseline to about the top of its capitals. */
export interface Printed {
  runs: { font: PdfFont; area: Area; missesGlyph: boolean }[];
  images: { pixels: Size; dpi: number; area: Area }[];
}

type Matrix = [number, number, number, number, number, number];

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const CAP_HEIGHT = 0.65;

// These run for each word, mostly before they are optimized, when taking a list apart is slow.
function times(m: Matrix, n: Matrix): Matrix {
  return [
    m[0] * n[0] + m[1] * n[2],
    m[0] * n[1] + m[1] * n[3],
    m[2] * n[0] + m[3] * n[2],
    m[2] * n[1] + m[3] * n[3],
    m[4] * n[0] + m[5] * n[2] + n[4],
    m[4] * n[1] + m[5] * n[3] + n[5],
  ];
}

function areaOf(m: Matrix, width: number, height: number): Area {
  return {
    left: m[4] + Math.min(0, m[0] * width) + Math.min(0, m[2] * height),
    right: m[4] + Math.max(0, m[0] * width) + Math.max(0, m[2] * height),
    bottom: m[5] + Math.min(0, m[1] * width) + Math.min(0, m[3] * height),
    top: m[5] + Math.max(0, m[1] * width) + Math.max(0, m[3] * height),
  };
}

/** How far a `Tj` or `TJ` moves on, in thousandths of the size. */
function measure(shown: Value[], font: PdfFont): { advance: number; missesGlyph: boolean } {
  let advance = 0;
  let missesGlyph = false;
  for (const part of shown) {
    if (typeof part === 'number') advance -= part;
    const bytes = part instanceof Bytes ? part.text : '';
    for (let at = 0; at < bytes.length; at += font.codeBytes) {
      const first = bytes.charCodeAt(at);
      const code = font.codeBytes === 1 ? first : first * 256 + bytes.charCodeAt(at + 1);
      advance += font.widths[code] ?? font.usualWidth;
      missesGlyph ||= code === 0 && font.codeBytes === 2;
    }
  }
  return { advance, missesGlyph };
}

const fontsRead = new WeakMap<object, PdfFont>();

function fontOf(pdf: PlainPdf, dict: Value | undefined): PdfFont | undefined {
  if (!(dict instanceof Map)) return undefined;
  if (!fontsRead.has(dict)) fontsRead.set(dict, readFont(pdf, dict));
  return fontsRead.get(dict);
}

function readObject(pdf: PlainPdf, object: Value, matrix: Matrix, printed: Printed): void {
  if (pdf.get(object, 'Subtype') === 'Image') {
    const pixels = {
      width: Number(pdf.get(object, 'Width')),
      height: Number(pdf.get(object, 'Height')),
    };
    const dpi = (pixels.width * 72) / Math.hypot(matrix[0], matrix[1]);
    printed.images.push({ pixels, dpi, area: areaOf(matrix, 1, 1) });
  } else {
    const inner = times((pdf.get(object, 'Matrix') ?? IDENTITY) as Matrix, matrix);
    readContent(pdf, pdf.contentOf(object), pdf.get(object, 'Resources'), inner, printed);
  }
}

/** Typst and pdf-lib write a command to a line. Most lines only draw shapes, and needn't be read. */
const PLACING = /^(?:.* )?(?:q|Q|cm|BT|T[mdfjJ]|Do)(?: .*)?$/gm;

function readContent(
  pdf: PlainPdf,
  content: string,
  resources: Value | undefined,
  start: Matrix,
  printed: Printed,
): void {
  const scanner = new Scanner(content.match(PLACING)?.join('\n') ?? '');
  let state: { matrix: Matrix; font?: PdfFont; size: number } = { matrix: start, size: 0 };
  const saved: (typeof state)[] = [];
  let [line, pen] = [IDENTITY, IDENTITY];

  for (let given: Value[] = [], operator; (operator = scanner.readInto(given)); given = []) {
    if (operator === 'q') saved.push(state);
    else if (operator === 'Q') state = saved.pop() ?? state;
    else if (operator === 'cm') state = { ...state, matrix: times(given as Matrix, state.matrix) };
    else if (operator === 'BT') line = pen = IDENTITY;
    else if (operator === 'Tm') line = pen = given as Matrix;
    else if (operator === 'Td') line = pen = times([1, 0, 0, 1, ...given] as Matrix, line);
    else if (operator === 'Tf') {
      const font = fontOf(pdf, pdf.get(resources, 'Font', String(given[0])));
      state = { ...state, font, size: Number(given[1]) };
    } else if (operator === 'Do') {
      const object = pdf.get(resources, 'XObject', String(given[0]));
      if (object) readObject(pdf, object, state.matrix, printed);
    } else if ((operator === 'Tj' || operator === 'TJ') && state.font) {
      const { advance, missesGlyph } = measure(
        Array.isArray(given[0]) ? given[0] : given,
        state.font,
      );
      const width = (advance / 1000) * state.size;
      const area = areaOf(times(pen, state.matrix), width, CAP_HEIGHT * state.size);
      printed.runs.push({ font: state.font, area, missesGlyph });
      pen = times([1, 0, 0, 1, width, 0], pen);
    }
  }
}

/** Reads the page's own drawing commands, and those of any page imposed on it. */
export function readPrinted(pdf: PlainPdf, page: Value): Printed {
  const content = pdf.list(page, 'Contents').map((stream) => pdf.contentOf(stream));
  const printed: Printed = { runs: [], images: [] };
  readContent(pdf, content.join('\n'), pdf.get(page, 'Resources'), IDENTITY, printed);
  return printed;
}
