import { PDFArray, PDFDict, PDFName, PDFNumber } from 'pdf-lib';

/** A font as a page uses it. */
export interface PdfFont {
  /** The PostScript name, without the prefix of its subset. */
  name: string;
  embedded: boolean;
  /** Only a code of two bytes is a glyph's number, where 0 means that it is missing. */
  codeBytes: 1 | 2;
  /** In thousandths of the size. */
  widthOf(code: number): number;
}

const key = PDFName.of;

function numberIn(dict: PDFDict, name: string): number | undefined {
  return dict.lookupMaybe(key(name), PDFNumber)?.asNumber();
}

function numberAt(array: PDFArray, at: number): number {
  return array.lookup(at, PDFNumber).asNumber();
}

/** `W` mixes two forms: `first [width…]` and `first last width`. */
function readWidths(font: PDFDict): Map<number, number> {
  const widths = new Map<number, number>();
  const addEach = (first: number, list: PDFArray): void => {
    for (let at = 0; at < list.size(); at++) widths.set(first + at, numberAt(list, at));
  };
  const simple = font.lookupMaybe(key('Widths'), PDFArray);
  if (simple) addEach(numberIn(font, 'FirstChar') ?? 0, simple);
  const runs = font.lookupMaybe(key('W'), PDFArray);
  for (let at = 0; runs && at < runs.size(); at += 2) {
    const [first, next] = [numberAt(runs, at), runs.lookup(at + 1)];
    if (next instanceof PDFArray) {
      addEach(first, next);
    } else {
      const [last, width] = [numberAt(runs, at + 1), numberAt(runs, at + 2)];
      for (let code = first; code <= last; code++) widths.set(code, width);
      at++;
    }
  }
  return widths;
}

export function readFont(outer: PDFDict): PdfFont {
  const inner = outer.lookupMaybe(key('DescendantFonts'), PDFArray)?.lookup(0, PDFDict);
  const font = inner ?? outer;
  const descriptor = font.lookupMaybe(key('FontDescriptor'), PDFDict);
  const name = font.get(key('BaseFont')) ?? descriptor?.get(key('FontName'));
  const hasFile = ['FontFile', 'FontFile2', 'FontFile3'].some((it) => descriptor?.has(key(it)));
  const widths = readWidths(font);
  const usual = numberIn(font, 'DW') ?? (inner ? 1000 : 0);
  return {
    name: name instanceof PDFName ? name.decodeText().replace(/^[A-Z]{6}\+/, '') : 'unnamed',
    // A font of colored glyphs has no file: its drawings are in the PDF itself.
    embedded: hasFile || font.has(key('CharProcs')),
    codeBytes: inner ? 2 : 1,
    widthOf: (code) => widths.get(code) ?? usual,
  };
}
