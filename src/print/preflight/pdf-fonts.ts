import type { PlainPdf } from '../plain-pdf/read.ts';
import type { Value } from '../plain-pdf/syntax.ts';

/** A font as a page uses it. */
export interface PdfFont {
  /** The PostScript name, without the prefix of its subset. */
  name: string;
  embedded: boolean;
  /** Only a code of two bytes is a glyph's number, where 0 means that it is missing. */
  codeBytes: 1 | 2;
  /** By code, in thousandths of the size. */
  widths: number[];
  usualWidth: number;
}

/** `W` mixes two forms: `first [width…]` and `first last width`. `Widths` is like the first. */
function readWidths(pdf: PlainPdf, font: Value): number[] {
  const runs = [pdf.get(font, 'FirstChar') ?? 0, pdf.list(font, 'Widths'), ...pdf.list(font, 'W')];
  const widths: number[] = [];
  while (runs.length > 0) {
    const [first, next] = [Number(runs.shift()), runs.shift()];
    const each = Array.isArray(next) ? next : Array(Number(next) - first + 1).fill(runs.shift());
    for (const [at, width] of each.entries()) widths[first + at] = Number(width);
  }
  return widths;
}

function nameOf(written: string): string {
  const sign = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return written.replace(/#([\da-f]{2})/gi, sign).replace(/^[A-Z]{6}\+/, '');
}

export function readFont(pdf: PlainPdf, outer: Value): PdfFont {
  const [inner] = pdf.list(outer, 'DescendantFonts');
  const font = inner ?? outer;
  const descriptor = pdf.get(font, 'FontDescriptor');
  const hasFile = ['FontFile', 'FontFile2', 'FontFile3'].some((it) => pdf.get(descriptor, it));
  return {
    name: nameOf(String(pdf.get(font, 'BaseFont') ?? pdf.get(descriptor, 'FontName') ?? 'unnamed')),
    // A font of colored glyphs has no file: its drawings are in the PDF itself.
    embedded: hasFile || pdf.get(font, 'CharProcs') !== undefined,
    codeBytes: inner ? 2 : 1,
    widths: readWidths(pdf, font),
    usualWidth: Number(pdf.get(font, 'DW') ?? (inner ? 1000 : 0)),
  };
}
