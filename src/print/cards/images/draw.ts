import pLimit from 'p-limit';
import type { BuiltFile } from '../../../book/outputs.ts';
import { storeFor, type Store } from '../../../book/stored.ts';
import { withPages, type Pixels } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import { cutView, drawFace, wholeView, type Outline, type Shot } from './drawn-face.ts';
import { Paintings, type Original } from './paintings.ts';
import { asPicture, jpegOf, paste } from './pixels.ts';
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

/** Draws a face as it is cut. The first time, its own file is made too. */
type CutOut = (face: Outline, size: Size, take: Shot[1]) => Promise<void>;

/** The last slot has the hidden card. */
async function sheetOf(
  { columns, rows, cell, cards }: TabletopSheet<Outline>,
  hidden: Outline,
  cutOut: CutOut,
  room: Uint8Array,
): Promise<Pixels> {
  const [width, height] = [columns * cell.width, rows * cell.height];
  const sheet = { width, height, data: room.subarray(0, 3 * width * height).fill(255) };
  const slots = [...cards.entries(), [columns * rows - 1, hidden] as const];
  const fill = (face: Outline): Promise<void> =>
    cutOut(face, cell, (card) => {
      for (const [slot] of slots.filter(([, it]) => it === face)) {
        const [column, row] = [slot % columns, Math.floor(slot / columns)];
        paste(card, sheet, { x: column * cell.width, y: row * cell.height });
      }
    });
  const inTurn = pLimit(AHEAD);
  await Promise.all([...new Set([...cards, hidden])].map((face) => inTurn(fill, face)));
  return sheet;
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
  const left = new Map(paths);

  return withPages(compiled, async (draw) => {
    const cutOut: CutOut = (face, size, take) => {
      const [shots, path]: [Shot[], string?] = [[[cutView(face, size), take]], left.get(face)];
      left.delete(face);
      if (path) shots.push([wholeView(face), (it) => save(path, pngOf(it))]);
      return drawFace(face, shots, draw, paintings);
    };
    // Each sheet is 50 MB, so they take turns in one place.
    const areas = sheets.map((it) => it.columns * it.rows * it.cell.width * it.cell.height);
    const room = Buffer.allocUnsafe(3 * Math.max(...areas));
    for (const { path, ...sheet } of sheets)
      await save(path, packed(await sheetOf(sheet, back.face, cutOut, room), path));
    const { path } = back;
    if (path) await cutOut(back.face, back.size, (it) => save(path, pngOf(it)));
    store.close();
    return { files };
  });
}
