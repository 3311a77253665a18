import pLimit from 'p-limit';
import type { BuiltFile } from '../../../book/outputs.ts';
import { storeFor, type Store } from '../../../book/stored.ts';
import { within } from '../../faces/compose.ts';
import { withPages, type Pixels } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import type { Box } from '../front/plan.ts';
import { pixelsOf } from '../geometry.ts';
import { drawFace, intoSlots, type Outline } from './drawn-face.ts';
import { Paintings, type Original } from './paintings.ts';
import { asPicture, jpegOf } from './pixels.ts';
import { pngOf } from './png.ts';
import type { TabletopSheet } from './tabletop.ts';

/** Flat colors pack almost as small at this level as at the usual one. */
const SHEET_LEVEL = 3;

/** One face is unpacked or packed on other threads while PDFium draws another. */
const AHEAD = 2;

/** Some of a set's images, as plain data that another thread can be sent. */
export interface ImageJob {
  /** Under which its files are stored. */
  name: string;
  compiled: Uint8Array;
  originals: Original[];
  /** The path of each face's own PNG. */
  paths: Map<Outline, string>;
  sheets: (TabletopSheet<Outline> & { path: string })[];
  /** It shows in place of a hidden card, and may have a file of this size without its bleed. */
  back: { face: Outline; size: Size; path?: string };
}

/** Each face's slots. The last slot has the hidden card. */
function slotsOf(
  { columns, rows, cell, cards }: TabletopSheet<Outline>,
  hidden: Outline,
): Map<Outline, Box[]> {
  const slots = new Map<Outline, Box[]>();
  for (const [at, face] of [...cards.entries(), [columns * rows - 1, hidden] as const]) {
    const [x, y] = [(at % columns) * cell.width, Math.floor(at / columns) * cell.height];
    slots.set(face, [...(slots.get(face) ?? []), { x, y, ...cell }]);
  }
  return slots;
}

function sizeOf({ columns, rows, cell }: TabletopSheet<Outline>): Size {
  return { width: columns * cell.width, height: rows * cell.height };
}

function packed(sheet: Pixels, path: string): Promise<Uint8Array> {
  const picture = asPicture(sheet);
  if (path.endsWith('.jpg')) return jpegOf(picture);
  return picture.png({ compressionLevel: SHEET_LEVEL }).toBuffer();
}

/** The files come in no set order. Among them are the originals' JPEGs. */
export function drawImages(job: ImageJob): Promise<{ files: BuiltFile[] }> {
  const { name, compiled, originals, paths, sheets, back } = job;
  const [store, files]: [Store, BuiltFile[]] = [storeFor(name), []];
  const save = async (path: string, bytes: Promise<Uint8Array>): Promise<unknown> =>
    files.push(store.put({ path, bytes: await bytes }));
  const paintings = new Paintings(originals, save);
  const [left, inTurn] = [new Map(paths), pLimit(AHEAD)];
  // Each sheet is 50 MB, so they take turns in one place.
  const sizes = [back.size, ...sheets.map(sizeOf)];
  const room = Buffer.allocUnsafe(3 * Math.max(...sizes.map((it) => it.width * it.height)));

  return withPages(compiled, async (draw) => {
    /** The first time that a face is drawn, its own file is made too. */
    const fill = (sheet: Pixels, face: Outline, slots: Box[]): Promise<void> => {
      const [shots, path] = [[intoSlots(face, sheet, slots)], left.get(face)];
      if (path) shots.push([pixelsOf(face), (it) => save(path, pngOf(it))]);
      left.delete(face);
      return drawFace(face, shots, draw, paintings);
    };
    const saveSheet = async (
      path: string,
      size: Size,
      slots: Map<Outline, Box[]>,
    ): Promise<void> => {
      const sheet = { ...size, data: room.subarray(0, 3 * size.width * size.height).fill(255) };
      await Promise.all([...slots].map(([face, own]) => inTurn(fill, sheet, face, own)));
      await save(path, packed(sheet, path));
    };
    for (const sheet of sheets)
      await saveSheet(sheet.path, sizeOf(sheet), slotsOf(sheet, back.face));
    if (back.path)
      await saveSheet(back.path, back.size, new Map([[back.face, [within(back.size, 0)]]]));
    store.close();
    return { files };
  });
}
