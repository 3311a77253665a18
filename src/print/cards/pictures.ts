import sharp from 'sharp';
import type { Book, Image } from '../../book/book.ts';
import { paletteOf } from '../../kit/art/palette.ts';
import { warning, type Place, type Problem } from '../../kit/input/problem.ts';
import { within } from '../faces/compose.ts';
import type { Backdrop, LineArt, Painting } from '../faces/face.ts';
import { withPages } from '../faces/raster.ts';
import { INCH, type Size } from '../papers.ts';
import { LEAST_DPI } from '../preflight.ts';
import { inOwnFonts } from '../rulebook/svg-fonts.ts';
import { typeset } from '../typst.ts';
import type { Box } from './front/plan.ts';
import { DPI } from './geometry.ts';
import type { Original } from './images/paintings.ts';
import { flood, inGray, jpegOf, WHITE } from './images/pixels.ts';

/** The share of what is cropped that comes off the top. Heads are mostly in the upper half. */
const FROM_TOP = 0.35;

/** In a picture that saves ink, black is this dark. */
const PALE = 0.55;

/** What all the pictures of a set are made with. */
export interface Studio {
  book: Book;
  paper: string;
  /** How dark black is, when saving ink. */
  darkest: number;
}

/** A picture that `isWholeFace` carries the card's meaning, so it stays dark when saving ink. */
export function studioFor(book: Book, isWholeFace: boolean): Studio {
  const { paper } = paletteOf(book.settings.colors, 'light');
  return { book, paper, darkest: isWholeFace ? 1 : PALE };
}

/** One place where a picture shows. */
export interface Use {
  window: Box;
  /** The part of the window that nothing covers or cuts, for a picture that must show whole. */
  clear: Box;
  place: Place;
}

export interface Shown {
  color: Backdrop;
  inkSaving: Backdrop;
}

async function hasAlpha({ format, bytes }: Image): Promise<boolean> {
  return format !== 'jpeg' && (await sharp(bytes).metadata()).hasAlpha;
}

/** A figure on a clear ground, such as an icon, would be spoiled by cropping. */
async function isCutOut({ bytes }: Image): Promise<boolean> {
  const alpha = await sharp(bytes)
    .resize(32, 32, { fit: 'fill' })
    .extractChannel('alpha')
    .raw()
    .toBuffer();
  return [0, 31, 31 * 32, 32 * 32 - 1].every((corner) => (alpha[corner] ?? 0) < 16);
}

/** Where the whole picture would lie. */
function placed({ width, height }: Size, { window, clear }: Use, cutOut: boolean): Box {
  const room = cutOut ? within(clear, 3) : window;
  const scale = Math[cutOut ? 'min' : 'max'](room.width / width, room.height / height);
  return {
    x: room.x + (room.width - width * scale) / 2,
    y: room.y + (room.height - height * scale) * (cutOut ? 0.5 : FROM_TOP),
    width: width * scale,
    height: height * scale,
  };
}

/** The part of a picture that any window shows, in pixels of a picture of this size. */
function seenOf(pixels: Size, boxes: Box[], uses: Use[]): Box {
  const span = (axis: 'x' | 'y', length: keyof Size): [start: number, length: number] => {
    const ends = boxes.flatMap((box, at) => {
      const { window } = uses[at] as Use;
      const edges = [window[axis], window[axis] + window[length]];
      return edges.map((edge) => ((edge - box[axis]) / box[length]) * pixels[length]);
    });
    const start = Math.max(0, Math.floor(Math.min(...ends)));
    return [start, Math.max(1, Math.min(pixels[length], Math.ceil(Math.max(...ends))) - start)];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return { x, y, width, height };
}

/** Typst would draw an SVG afresh on each card, but stores a page of a PDF once. */
function asPdf({ bytes, width, height }: Image, book: Book, name: string): Uint8Array {
  const page = `#set page(width: ${width}pt, height: ${height}pt, margin: 0pt, fill: none)`;
  const files = {
    'main.typ': `#set document(date: none)\n${page}\n#place(image("picture.svg", width: 100%, height: 100%, fit: "stretch"))`,
    'picture.svg': inOwnFonts(Buffer.from(bytes).toString(), book.fonts),
  };
  return typeset({ name, fonts: book.fonts, files }).pdf('untagged');
}

type Pair = [color: Painting | LineArt, gray: Painting];

function newPainting({ width, height }: Size, isGray: boolean): Painting {
  return { kind: 'painting', width, height, isGray };
}

async function lineArtOf(key: string, size: Size, { book, darkest }: Studio): Promise<Pair> {
  const bytes = asPdf(book.images[key] as Image, book, key);
  const jpeg = await withPages(bytes, (draw) => {
    const drawn = draw(0, size, (it) => flood(it, WHITE));
    return jpegOf(inGray(drawn, darkest));
  });
  return [
    { kind: 'line-art', bytes },
    { ...newPainting(size, true), jpeg },
  ];
}

function blurOf({ width, height }: Image, needed: number, place: Place): Problem | undefined {
  const dpi = Math.round(DPI / needed);
  if (dpi >= LEAST_DPI) return undefined;
  const message = `An image of ${width} × ${height} pixels prints at ${dpi} dpi on this card, and will look blurred.`;
  const fix = `Use a copy at least ${Math.ceil((width * needed * LEAST_DPI) / DPI)} pixels wide, or an SVG.`;
  return warning(place, 'low-resolution', message, fix);
}

/** Makes one picture for all its uses: as much as any shows, and no finer than print needs. */
export async function shownAt(
  key: string,
  uses: Use[],
  studio: Studio,
): Promise<{ shown: Shown[]; original?: Original; blur?: Problem }> {
  const image = studio.book.images[key] as Image;
  const [isSvg, isClear] = [image.format === 'svg', await hasAlpha(image)];
  const cutOut = isClear && (await isCutOut(image));
  const boxes = uses.map((use) => placed(image, use, cutOut));
  const needed = (Math.max(...boxes.map((box) => box.width)) * DPI) / INCH / image.width;
  const scale = isSvg ? needed : Math.min(1, needed);
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
  const seen = isSvg ? within(size, 0) : seenOf(size, boxes, uses);
  const [color, gray] = [newPainting(seen, false), newPainting(seen, true)];
  const pictures = isSvg ? await lineArtOf(key, size, studio) : [color, gray];
  const shown = boxes.map((whole, at) => {
    const [across, down] = [whole.width / size.width, whole.height / size.height];
    const corner = { x: whole.x + seen.x * across, y: whole.y + seen.y * down };
    const box = { ...corner, width: seen.width * across, height: seen.height * down };
    const { window } = uses[at] as Use;
    const backdrops = pictures.map((picture) => ({ picture, box, window }));
    return { color: backdrops[0], inkSaving: backdrops[1] } as Shown;
  });
  if (isSvg) return { shown };
  const { paper, darkest } = studio;
  const [isPhoto, isShared] = [image.format === 'jpeg', uses.length > 1];
  const colors = { ground: isClear ? paper : undefined, darkest, color, gray };
  const original = { key, bytes: image.bytes, size, seen, isPhoto, isShared, ...colors };
  return { shown, original, blur: blurOf(image, needed, (uses[0] as Use).place) };
}
