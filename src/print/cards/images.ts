import sharp from 'sharp';
import type { BuiltFile } from '../../book/outputs.ts';
import type { Face } from '../faces/face.ts';
import type { CompiledFaces } from '../faces/press.ts';
import { withPictures } from '../faces/raster.ts';
import { INCH, type Size } from '../papers.ts';
import type { Deck } from './deck.ts';
import { backImagePath, frontImagePath, tabletopPath } from './image-paths.ts';
import { BLEED, POKER, WITH_BLEED } from './poker.ts';
import { tabletopSheets, type TabletopSheet } from './tabletop.ts';

const DPI = 300;
// Flat colors pack almost as small at this level as at the usual one.
const QUICK = { compressionLevel: 3 };

function pixelsOf({ width, height }: Size): Size {
  return { width: (width * DPI) / INCH, height: (height * DPI) / INCH };
}

/** Where the cut falls in a card's image. */
export const TRIM = {
  left: Math.floor((BLEED * DPI) / INCH),
  top: Math.floor((BLEED * DPI) / INCH),
  ...pixelsOf(POKER),
};

/** The cells are copied line by line, which is several times quicker than compositing them. */
async function tabletopImage(sheet: TabletopSheet<Uint8Array>, back: Uint8Array): Promise<Buffer> {
  const { columns, rows, cell, cards } = sheet;
  const raw = { width: columns * cell.width, height: rows * cell.height, channels: 3 } as const;
  const pixels = Buffer.alloc(raw.width * raw.height * raw.channels);
  const cellLine = cell.width * raw.channels;
  const fill = async (image: Uint8Array, slot: number): Promise<void> => {
    const card = await sharp(image).extract(TRIM).resize(cell).raw().toBuffer();
    const top = Math.floor(slot / columns) * cell.height;
    for (let y = 0; y < cell.height; y++) {
      const start = ((top + y) * columns + (slot % columns)) * cellLine;
      card.copy(pixels, start, y * cellLine, (y + 1) * cellLine);
    }
  };
  await Promise.all([...cards.map(fill), fill(back, columns * rows - 1)]);
  return sharp(pixels, { raw }).png(QUICK).toBuffer();
}

/** A PNG of each front and of the back for print services, and the Tabletop Simulator's files. */
export async function cardImages(
  deck: Deck,
  compiled: CompiledFaces,
  slug: string,
): Promise<BuiltFile[]> {
  const faces: Face[] = [deck.back, ...deck.cards.map(({ color }) => color)];
  const [back, ...fronts] = await withPictures(compiled.bytes, async (pdf) => {
    // sharp packs one card on its own threads while PDFium draws the next.
    const packing: Promise<Buffer>[] = [];
    for (const face of faces) {
      const picture = await pdf.draw(compiled.faces.indexOf(face), pixelsOf(WITH_BLEED));
      packing.push(picture.removeAlpha().withDensity(DPI).png(QUICK).toBuffer());
    }
    return (await Promise.all(packing)) as [Buffer, ...Buffer[]];
  });
  const tabletop = tabletopSheets(fronts, pixelsOf(POKER)).map(async (sheet, at) => ({
    path: tabletopPath(
      slug,
      `${at + 1}-${sheet.columns}x${sheet.rows}-${sheet.cards.length}-cards`,
    ),
    bytes: await tabletopImage(sheet, back),
  }));
  return [
    ...deck.cards.map(({ card }, at) => ({
      path: frontImagePath(slug, card),
      bytes: fronts[at] as Buffer,
    })),
    { path: backImagePath(slug), bytes: back },
    ...(await Promise.all(tabletop)),
    {
      path: tabletopPath(slug, 'back'),
      bytes: await sharp(back).extract(TRIM).png(QUICK).toBuffer(),
    },
  ];
}
