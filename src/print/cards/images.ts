import sharp, { type OverlayOptions } from 'sharp';
import type { BuiltFile } from '../../book/outputs.ts';
import type { Face } from '../faces/face.ts';
import type { Plates } from '../faces/press.ts';
import { withPictures } from '../faces/raster.ts';
import { INCH, type Size } from '../papers.ts';
import type { Deck } from './deck.ts';
import { backImagePath, frontImagePath, tabletopPath } from './image-paths.ts';
import { BLEED, POKER, WITH_BLEED } from './poker.ts';
import { tabletopSheets, type TabletopSheet } from './tabletop.ts';

const DPI = 300;

function pixelsOf({ width, height }: Size): Size {
  return { width: (width * DPI) / INCH, height: (height * DPI) / INCH };
}

/** Where the cut falls in a card's image. */
export const TRIM = {
  left: Math.floor((BLEED * DPI) / INCH),
  top: Math.floor((BLEED * DPI) / INCH),
  ...pixelsOf(POKER),
};

async function tabletopImage(sheet: TabletopSheet<Uint8Array>, back: Uint8Array): Promise<Buffer> {
  const { columns, rows, cell, cards } = sheet;
  const inSlot = async (image: Uint8Array, slot: number): Promise<OverlayOptions> => ({
    input: await sharp(image).extract(TRIM).resize(cell).raw().toBuffer(),
    raw: { ...cell, channels: 3 },
    left: (slot % columns) * cell.width,
    top: Math.floor(slot / columns) * cell.height,
  });
  const slots = await Promise.all([...cards.map(inSlot), inSlot(back, columns * rows - 1)]);
  const size = { width: columns * cell.width, height: rows * cell.height };
  return sharp({ create: { ...size, channels: 3, background: 'black' } })
    .composite(slots)
    .removeAlpha()
    .png()
    .toBuffer();
}

/** A PNG of each front and of the back for print services, and the Tabletop Simulator's files. */
export async function cardImages(deck: Deck, plates: Plates, slug: string): Promise<BuiltFile[]> {
  const faces: Face[] = [deck.back, ...deck.cards.map(({ color }) => color)];
  const [back, ...fronts] = await withPictures(plates.bytes, async (pdf) => {
    // sharp packs one card on its own threads while PDFium draws the next.
    const packing: Promise<Buffer>[] = [];
    for (const face of faces) {
      const picture = await pdf.draw(plates.faces.indexOf(face), pixelsOf(WITH_BLEED));
      packing.push(picture.removeAlpha().withDensity(DPI).png().toBuffer());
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
    { path: tabletopPath(slug, 'back'), bytes: await sharp(back).extract(TRIM).png().toBuffer() },
  ];
}
