import { createHash } from 'node:crypto';
import { decodeText } from '../../kit/input/decode.ts';
import { error, warning, type Place, type Problem } from '../../kit/input/problem.ts';
import type { Image } from '../book.ts';
import { readBytes, tooLarge, type BookFile } from '../files/folder.ts';
import type { Fonts } from '../fonts.ts';
import { LIMITS } from '../limits.ts';
import { missingGlyphs } from '../missing-glyphs.ts';
import { slugOf } from '../names.ts';
import { cleanSvg } from './clean-svg.ts';

/** PNG, JPEG, GIF, WebP and AVIF. Nothing else reaches sharp until it has been cleaned. */
const PIXELS = /^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF[^]{4}WEBP|[^]{4}ftypavif)/;

export interface Picture {
  from: BookFile | Uint8Array;
  name: string;
  /** Where it is first used. */
  place: Place;
}

async function readPixels(bytes: Uint8Array): Promise<Image> {
  const { default: sharp } = await import('sharp');
  const picture = sharp(bytes, { limitInputPixels: LIMITS.imagePixels, failOn: 'error' });
  const { format, orientation = 1, space, autoOrient } = await picture.metadata();
  const upright = orientation === 1 && space !== 'cmyk';
  if (upright && (format === 'png' || format === 'jpeg' || format === 'webp')) {
    // A file that was cut short has a good header, and fails only when it is decoded.
    await picture.resize(8, 8, { fit: 'fill' }).raw().toBuffer();
    return { format, bytes, ...autoOrient };
  }
  const target = format === 'jpeg' ? format : 'png';
  const options = target === 'jpeg' ? { quality: 92 } : {};
  return {
    format: target,
    bytes: await picture.autoOrient().toFormat(target, options).toBuffer(),
    ...autoOrient,
  };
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
  const svg = Buffer.from(cleaned.svg);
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
  const pixels = PIXELS.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'));
  const image = await (pixels ? readPixels(bytes) : readSvg(bytes, picture, fonts, problems)).catch(
    () => undefined,
  );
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
  const hash = createHash('sha256').update(image.bytes).digest('hex').slice(0, 8);
  const stem = slugOf(name.replace(/\.\w+$/, '')) || 'picture';
  return { key: `${stem}-${hash}.${image.format === 'jpeg' ? 'jpg' : image.format}`, image };
}
