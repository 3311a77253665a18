import sharp from 'sharp';
import { once } from '../../../kit/odds/counting.ts';
import type { Painting } from '../../faces/face.ts';
import type { Pixels } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import type { Box } from '../front/plan.ts';
import { asPicture, asPixels, inGray, jpegOf, stretched, WHITE } from './pixels.ts';

/** In bytes: how much of the pictures that several cards show stays unpacked for the next. */
const MOST_UNPACKED = 64 * 2 ** 20;

/** An author's picture, and how its two paintings come from it. */
export interface Original {
  /** In the book's images. */
  key: string;
  bytes: Uint8Array;
  /** The whole picture's, in pixels of the paintings. */
  size: Size;
  /** The part of that which they show. */
  seen: Box;
  /** The color behind it, if it has clear parts. */
  ground?: string;
  /** How dark black is, when saving ink. */
  darkest: number;
  /** It was a JPEG to start with. */
  isPhoto: boolean;
  isShared: boolean;
  color: Painting;
  gray: Painting;
}

type Save = (path: string, bytes: Promise<Uint8Array>) => Promise<unknown>;

/** What a painting's JPEG is called, until it goes into the PDFs. */
export function jpegPath({ key }: Original, { isGray }: Painting): string {
  return isGray ? `${key} in gray` : key;
}

/** `ground` is for a picture with clear parts. */
function on({ bytes, size, seen }: Original, ground?: string): Promise<Pixels> {
  const part = sharp(bytes)
    .resize({ ...size, fit: 'fill' })
    .extract({ left: seen.x, top: seen.y, width: seen.width, height: seen.height });
  return asPixels(ground ? part.flatten({ background: ground }) : part);
}

async function saveJpegs(original: Original, pixels: Pixels, save: Save): Promise<void> {
  const { color, gray, ground, darkest } = original;
  const onWhite = ground ? await on(original, WHITE) : pixels;
  await Promise.all([
    save(jpegPath(original, color), jpegOf(asPicture(pixels), original.isPhoto)),
    save(jpegPath(original, gray), jpegOf(inGray(onWhite, darkest))),
  ]);
}

/** Unpacks each picture once, for its cards' images and for its two files in the PDFs. */
export class Paintings {
  readonly #originals: Map<Painting, Original>;
  readonly #save: Save;
  readonly #saving = new Map<Original, Promise<void>>();
  readonly #held = new Map<Original, Map<string, Promise<Pixels>>>();
  #room = MOST_UNPACKED;

  constructor(originals: Original[], save: Save) {
    this.#save = save;
    this.#originals = new Map(originals.map((it) => [it.color, it]));
  }

  #hold(original: Original, size: Size, make: () => Promise<Pixels>): Promise<Pixels> {
    const held = once(this.#held, original, () => new Map());
    const [key, bytes] = [`${size.width} ${size.height}`, 3 * size.width * size.height];
    if (!held.has(key) && original.isShared && bytes <= this.#room) {
      this.#room -= bytes;
      held.set(key, make());
    }
    return held.get(key) ?? make();
  }

  /** A painting in color, stretched to each of these sizes. */
  async pixels(painting: Painting, sizes: Size[]): Promise<Pixels[]> {
    const original = this.#originals.get(painting) as Original;
    const own = await this.#hold(original, painting, () => on(original, original.ground));
    const [all] = await Promise.all([
      Promise.all(sizes.map((size) => this.#hold(original, size, () => stretched(own, size)))),
      once(this.#saving, original, () => saveJpegs(original, own, this.#save)),
    ]);
    return all;
  }
}
