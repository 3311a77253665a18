import sharp, { type Sharp } from 'sharp';
import { channelsOf } from '../../../kit/art/color.ts';
import type { Pixels } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import type { Box } from '../front/plan.ts';

export const WHITE = '#ffffff';

/** Color is kept as sharp as light, for the edges of letters and lines, unless it is a photo's. */
export async function jpegOf(picture: Sharp, isPhoto = false): Promise<Uint8Array> {
  const chromaSubsampling = isPhoto ? '4:2:0' : '4:4:4';
  const options = { quality: 90, chromaSubsampling, optimiseCoding: false };
  return (await picture.jpeg(options).toUint8Array()).data;
}

export function flood({ data }: Pixels, color: string): void {
  Buffer.from(data.buffer, data.byteOffset, data.length).fill(Uint8Array.from(channelsOf(color)));
}

export function asPicture({ data, width, height }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** The picture must have no clear parts. */
export async function asPixels(picture: Sharp): Promise<Pixels> {
  const { data, info } = await picture
    .toColourspace('srgb')
    .raw()
    // Unlike a Buffer of sharp's own, this is freed without collecting the whole heap.
    .toUint8Array();
  return { data, width: info.width, height: info.height };
}

/** A pixel too many or too few doesn't show, and isn't worth the blur. */
export async function stretched(pixels: Pixels, { width, height }: Size): Promise<Pixels> {
  if (Math.abs(pixels.width - width) <= 1 && Math.abs(pixels.height - height) <= 1) return pixels;
  const kernel = width < pixels.width ? 'linear' : 'cubic';
  return asPixels(asPicture(pixels).resize(width, height, { fit: 'fill', kernel }));
}

/** In gray, where black is only this dark, from 0 to 1. sharp's own way is several times slower. */
export function inGray({ data, width, height }: Pixels, darkest: number): Sharp {
  const gray = Buffer.allocUnsafe(width * height);
  const [share, floor] = [Math.round(256 * darkest), 255 - Math.floor(255 * darkest)];
  for (let at = 0, from = 0; at < gray.length; at++, from += 3) {
    const light = 54 * (data[from] ?? 0) + 183 * (data[from + 1] ?? 0) + 19 * (data[from + 2] ?? 0);
    gray[at] = Math.min(255, floor + ((light * share) >> 16));
  }
  return sharp(gray, { raw: { width, height, channels: 1 } }).toColourspace('b-w');
}

/** Only what falls within `window` is pasted. */
export function paste(
  part: Pixels,
  onto: Pixels,
  { x: left, y: top }: Pick<Box, 'x' | 'y'>,
  window: Box,
): void {
  const from = Math.max(0, left, window.x);
  const to = Math.min(onto.width, left + part.width, window.x + window.width);
  const bottom = Math.min(onto.height, top + part.height, window.y + window.height);
  for (let y = Math.max(0, top, window.y); y < bottom && from < to; y++) {
    const start = (y - top) * part.width - left;
    onto.data.set(
      part.data.subarray(3 * (start + from), 3 * (start + to)),
      3 * (y * onto.width + from),
    );
  }
}
