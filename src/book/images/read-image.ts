import { decodeText } from '../files/decode.ts';
import { error, warning, type Place, type Problem } from '../../kit/input/problem.ts';
import type { Image } from '../book.ts';
import { hashOf } from '../cache.ts';
import { readBytes, tooLarge, type BookFile } from '../files/folder.ts';
import type { Fonts } from '../fonts.ts';
import { LIMITS } from '../limits.ts';
import { missingGlyphs } from '../missing-glyphs.ts';
import { slugOf } from '../names.ts';
import { cleanSvg } from './clean-svg.ts';
import { cleanEmbedded, cleanPixels, isPixels } from './pixels.ts';

export interface Picture {
  from: BookFile | Uint8Array;
  name: string;
  /** Where it is first used. */
  place: Place;
}

async function readSvg(
  bytes: Uint8Array,
  { name, place }: Picture,
  fonts: Fonts,
  problems: Problem[],
): Promise<Image | undefined> {
  const cleaned = cleanSvg(decodeText(bytes, place).text ?? '', fonts);
  if (!cleaned) return undefined;
  if (cleaned.removed) {
    const message = `Scripts and links to other files were left out of "${name}".`;
    problems.push(
      warning(place, 'unsafe-svg', message, 'Export it as plain SVG, with its pictures embedded.'),
    );
  }
  for (const problem of missingGlyphs(cleaned.words, 'label', fonts, place)) {
    problems.push({ ...problem, message: `In "${name}": ${problem.message}` });
  }
  const { default: sharp } = await import('sharp');
  const svg = Buffer.from(await cleanEmbedded(cleaned.svg));
  const { width, height } = await sharp(svg, { limitInputPixels: false }).metadata();
  return { format: 'svg', bytes: svg, width, height };
}

/** The picture, and its key in `Book.images`. Its format is told by its bytes, not its name. */
export async function readImage(
  picture: Picture,
  fonts: Fonts,
  problems: Problem[],
): Promise<{ key: string; image: Image } | undefined> {
  const { from, name, place } = picture;
  if ('real' in from && from.size > LIMITS.assetBytes) {
    problems.push(tooLarge(from, LIMITS.assetBytes, 'Save it at a smaller size.', place));
    return undefined;
  }
  const bytes = 'real' in from ? readBytes(from, problems) : from;
  if (!bytes) return undefined;
  const pixels = isPixels(bytes);
  const image = await (
    pixels ? cleanPixels(bytes) : readSvg(bytes, picture, fonts, problems)
  ).catch(() => undefined);
  if (!image) {
    const fix = `Save it again as PNG, JPEG, WebP or SVG, at under ${LIMITS.imagePixels / 1e6} million pixels.`;
    problems.push(
      error(
        place,
        'bad-image',
        `The image "${name}" is damaged, too large, or not a picture.`,
        fix,
      ),
    );
    return undefined;
  }
  // A picture keeps its address on the site, whichever version of sharp writes it.
  const hash = hashOf(pixels ? bytes : image.bytes).slice(0, 8);
  const stem = slugOf(name.replace(/\.\w+$/, '')) || 'picture';
  return { key: `${stem}-${hash}.${image.format === 'jpeg' ? 'jpg' : image.format}`, image };
}
