import { inflateSync } from 'node:zlib';
import {
  PDFArray,
  PDFContentStream,
  PDFDict,
  PDFName,
  PDFNumber,
  PDFStream,
  type PDFPage,
} from 'pdf-lib';
import type { Size } from '../papers.ts';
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
const key = PDFName.of;

const STRING = String.raw`\((?:[^()\\]|\\.|\((?:[^()\\]|\\.)*\))*\)`;
// Paths are most of a page and tell nothing here, so only operators that place things are matched.
const OPERATORS = new RegExp(
  [
    String.raw`(?<shown>\[(?:${STRING}|[^\][()])*\]|<[\da-fA-F\s]*>|${STRING})\s*T[jJ]`,
    STRING,
    String.raw`/(?<name>[^\s/<>[\]()]+)(?:\s+(?<size>[-\d.]+)\s+Tf|\s+(?<draws>Do))?`,
    String.raw`(?<![a-zA-Z])(?<operator>cm|Tm|Td|BT|q|Q)(?![a-zA-Z])`,
  ].join('|'),
  'gs',
);

function times([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [
    a * g + b * i,
    a * h + b * j,
    c * g + d * i,
    c * h + d * j,
    e * g + f * i + k,
    e * h + f * j + l,
  ];
}

function areaOf([a, b, c, d, e, f]: Matrix, width: number, height: number): Area {
  const span = (start: number, one: number, other: number): [number, number] => [
    start + Math.min(0, one) + Math.min(0, other),
    start + Math.max(0, one) + Math.max(0, other),
  ];
  const [left, right] = span(e, a * width, c * height);
  const [bottom, top] = span(f, b * width, d * height);
  return { left, right, bottom, top };
}

function textOf(stream: PDFStream): string {
  const made = stream instanceof PDFContentStream;
  const bytes = made ? stream.getUnencodedContents() : stream.getContents();
  const packed = !made && stream.dict.has(key('Filter'));
  return (packed ? inflateSync(bytes) : Buffer.from(bytes)).toString('latin1');
}

function numbersBefore(text: string, end: number, count: number): number[] {
  const words = text
    .slice(Math.max(0, end - count * 26), end)
    .trimEnd()
    .split(/\s+/);
  return words.slice(-count).map(Number);
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const SHOWN_PARTS = new RegExp(String.raw`<([^>]*)>|(${STRING})|([-\d.]+)`, 'gs');

function bytesOf(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(?:([0-7]{1,3})|(.))/gs, (_, octal: string | undefined, sign: string) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[sign] ?? sign),
    );
}

/** How far a `Tj` or `TJ` moves on, in thousandths of the size. */
function measure(shown: string, font: PdfFont): { advance: number; missesGlyph: boolean } {
  let [advance, missesGlyph] = [0, false];
  for (const [, hex = '', literal, kern] of shown.matchAll(SHOWN_PARTS)) {
    if (kern) advance -= Number(kern);
    const bytes = literal ? bytesOf(literal) : Buffer.from(hex, 'hex').toString('latin1');
    for (let at = 0; at < bytes.length; at += font.codeBytes) {
      const first = bytes.charCodeAt(at);
      const code = font.codeBytes === 1 ? first : first * 256 + bytes.charCodeAt(at + 1);
      advance += font.widthOf(code);
      missesGlyph ||= code === 0 && font.codeBytes === 2;
    }
  }
  return { advance, missesGlyph };
}

const fontsRead = new WeakMap<PDFDict, PdfFont>();

function fontIn(resources: PDFDict | undefined, name: string): PdfFont | undefined {
  const dict = resources?.lookupMaybe(key('Font'), PDFDict)?.lookupMaybe(key(name), PDFDict);
  if (dict && !fontsRead.has(dict)) fontsRead.set(dict, readFont(dict));
  return dict && fontsRead.get(dict);
}

function readObject(object: PDFStream, matrix: Matrix, printed: Printed): void {
  const { dict } = object;
  if (dict.get(key('Subtype')) === key('Image')) {
    const side = (name: string): number => dict.lookup(key(name), PDFNumber).asNumber();
    const pixels = { width: side('Width'), height: side('Height') };
    const dpi = (pixels.width * 72) / Math.hypot(matrix[0], matrix[1]);
    printed.images.push({ pixels, dpi, area: areaOf(matrix, 1, 1) });
    return;
  }
  const own = dict.lookupMaybe(key('Matrix'), PDFArray)?.asArray();
  const inner = own ? times(own.map((it) => Number(it.toString())) as Matrix, matrix) : matrix;
  readContent(textOf(object), dict.lookupMaybe(key('Resources'), PDFDict), inner, printed);
}

function readContent(
  text: string,
  resources: PDFDict | undefined,
  start: Matrix,
  printed: Printed,
): void {
  let state: { matrix: Matrix; font?: PdfFont; size: number } = { matrix: start, size: 0 };
  const saved: (typeof state)[] = [];
  let [line, pen] = [IDENTITY, IDENTITY];

  for (const { groups = {}, index } of text.matchAll(OPERATORS)) {
    const { operator, shown, name = '', size, draws } = groups;
    if (operator === 'q') saved.push(state);
    else if (operator === 'Q') state = saved.pop() ?? state;
    else if (operator === 'BT') line = pen = IDENTITY;
    else if (operator === 'Tm') line = pen = numbersBefore(text, index, 6) as Matrix;
    else if (operator === 'Td') {
      line = pen = times([1, 0, 0, 1, ...numbersBefore(text, index, 2)] as Matrix, line);
    } else if (operator === 'cm') {
      state = { ...state, matrix: times(numbersBefore(text, index, 6) as Matrix, state.matrix) };
    } else if (size) {
      state = { ...state, font: fontIn(resources, name), size: Number(size) };
    } else if (draws) {
      const objects = resources?.lookupMaybe(key('XObject'), PDFDict);
      const object = objects?.lookupMaybe(key(name), PDFStream);
      if (object) readObject(object, state.matrix, printed);
    } else if (shown && state.font) {
      const { advance, missesGlyph } = measure(shown, state.font);
      const width = (advance / 1000) * state.size;
      const area = areaOf(times(pen, state.matrix), width, CAP_HEIGHT * state.size);
      printed.runs.push({ font: state.font, area, missesGlyph });
      pen = times([1, 0, 0, 1, width, 0], pen);
    }
  }
}

/** Reads the page's own drawing commands, and those of any page imposed on it. */
export function readPrinted(page: PDFPage): Printed {
  const contents = page.node.Contents();
  const streams = contents instanceof PDFArray ? contents.asArray() : contents ? [contents] : [];
  const text = streams.map((it) => textOf(page.doc.context.lookup(it, PDFStream))).join('\n');
  const printed: Printed = { runs: [], images: [] };
  readContent(text, page.node.Resources(), IDENTITY, printed);
  return printed;
}
