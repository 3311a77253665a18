import type { Image } from '../book.ts';
import { cached, hashOf } from '../cache.ts';
import { LIMITS } from '../limits.ts';

/** PNG, JPEG, GIF, WebP and AVIF. Nothing else reaches sharp until it has been cleaned. */
const PIXELS = /^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF[^]{4}WEBP|[^]{4}ftypavif)/;

/** Good enough that a print shows no loss. */
const ENCODINGS = {
  jpeg: { quality: 92, chromaSubsampling: '4:4:4' },
  png: { adaptiveFiltering: true },
  webp: { lossless: true, effort: 0 },
} as const;

const HALVED = { chromaSubsampling: '4:2:0' };

export function isPixels(bytes: Uint8Array): boolean {
  return PIXELS.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'));
}

/**
 * Writes a picture afresh from its pixels, upright and in sRGB, so that nothing else in the file
 * is published: a camera's position, an editor's history, or a thumbnail from before a crop.
 */
export async function cleanPixels(given: Uint8Array): Promise<Image> {
  const { default: sharp } = await import('sharp');
  const reading = { limitInputPixels: LIMITS.imagePixels, failOn: 'error' } as const;
  const found = await sharp(given, reading).metadata();
  const format = found.format === 'jpeg' || found.format === 'webp' ? found.format : 'png';
  // Most JPEGs hold color at half their size. To double it again would only add to the file.
  const encoding = { ...ENCODINGS[format], ...(found.chromaSubsampling === '4:2:0' && HALVED) };
  const bytes = await cached(`${hashOf(JSON.stringify(encoding), given)}.${format}`, () =>
    sharp(given, { ...reading, autoOrient: true, animated: format === 'webp' })
      .toFormat(format, encoding)
      .toBuffer(),
  );
  return { format, bytes, ...found.autoOrient };
}

/** Cleans each picture that an SVG holds. One that can't be read shows nothing, and is left out. */
export async function cleanEmbedded(svg: string): Promise<string> {
  const parts = svg.split(/(?<= href=")data:image\/\w+;base64,([^"]*)/);
  for (let at = 1; at < parts.length; at += 2) {
    const given = Buffer.from(parts[at] ?? '', 'base64');
    const image = isPixels(given) && (await cleanPixels(given).catch(() => undefined));
    parts[at] = image
      ? `data:image/${image.format};base64,${Buffer.from(image.bytes).toString('base64')}`
      : '';
  }
  return parts.join('');
}
