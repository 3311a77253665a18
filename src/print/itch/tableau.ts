import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { nightOf } from '../../kit/art/night.ts';
import type { Colors } from '../../kit/art/theme.ts';
import type { Size } from '../papers.ts';

const FRAME = { width: 1600, height: 1200 };
const MARGIN = 56;
const GAP = 28;

/** A page or a card, to be drawn at whatever size its place allows. */
export interface Exhibit extends Size {
  draw(pixels: Size): Promise<Sharp>;
}

/** Exhibits in rows on the book's night sky, each as large as fits. `radius` is a share of width. */
export async function tableau(
  exhibits: Exhibit[],
  { columns, radius, colors }: { columns: number; radius: number; colors: Colors },
): Promise<Uint8Array> {
  const rows = Math.ceil(exhibits.length / columns);
  const room = {
    width: (FRAME.width - 2 * MARGIN + GAP) / columns - GAP,
    height: (FRAME.height - 2 * MARGIN + GAP) / rows - GAP,
  };
  const night = nightOf(colors, 'light');
  const pictures: OverlayOptions[] = [];
  const holes: string[] = [];
  for (const [at, exhibit] of exhibits.entries()) {
    const scale = Math.min(room.width / exhibit.width, room.height / exhibit.height);
    const [width, height] = [Math.floor(exhibit.width * scale), Math.floor(exhibit.height * scale)];
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, exhibits.length - row * columns);
    const left = Math.round((FRAME.width + GAP) / 2 + ((at % columns) - inRow / 2) * (width + GAP));
    const top = Math.round((FRAME.height + GAP) / 2 + (row - rows / 2) * (height + GAP));
    const input = await (await exhibit.draw({ width, height })).removeAlpha().raw().toBuffer();
    pictures.push({ input, raw: { width, height, channels: 3 }, left, top });
    holes.push(
      `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="${radius * width}"/>`,
    );
  }
  // The ground goes on last, with a hole for each exhibit, which rounds the cards' corners.
  const mat = `<svg xmlns="http://www.w3.org/2000/svg" width="${FRAME.width}" height="${FRAME.height}">
    <mask id="holes"><rect width="100%" height="100%" fill="white"/>${holes.join('')}</mask>
    <rect width="100%" height="100%" fill="${night.ground}" mask="url(#holes)"/>
    <g fill="none" stroke="${night.gilt}" stroke-opacity=".45">${holes.join('')}</g></svg>`;
  return sharp({ create: { ...FRAME, channels: 3, background: night.ground } })
    .composite([...pictures, { input: Buffer.from(mat) }])
    .removeAlpha()
    .png()
    .toBuffer();
}
