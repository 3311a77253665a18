import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateSync } from 'node:zlib';
import type { Pixels } from '../../faces/raster.ts';
import { DPI } from '../geometry.ts';

/*
 * sharp packs a whole PNG one way. On a painted card it spends two thirds of its time on the
 * painting, to make that a tenth smaller. Here such lines are stored as they are.
 */

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1A\n', 'latin1');
const EIGHT_BIT_RGB = Uint8Array.of(8, 2, 0, 0, 0);
const PER_METER = Math.round(DPI / 0.0254);
const [ZLIB_HEAD, LAST_BLOCK] = [Uint8Array.of(0x78, 1), Uint8Array.of(3, 0)];
const LONGEST_BLOCK = 0xffff;

/** So many lines are packed alike, and so many pixels of their middle one decide how. */
const [BAND, SAMPLES] = [16, 48];

interface Band {
  isPainted: boolean;
  top: number;
  bottom: number;
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [at, value] of values.entries()) bytes.writeUInt32BE(value, 4 * at);
  return bytes;
}

function chunk(name: string, ...parts: Uint8Array[]): Uint8Array[] {
  const body = [Buffer.from(name), ...parts];
  const length = parts.reduce((sum, it) => sum + it.length, 0);
  return [words(length), ...body, words(body.reduce((sum, it) => crc32(it, sum), 0))];
}

/** In a painting, a pixel is seldom the same as the next. Among letters it mostly is. */
function isPaintedAt({ data, width }: Pixels, y: number): boolean {
  let same = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = 3 * (y * width + Math.floor(((width - 1) * sample) / SAMPLES));
    if (data[at] === data[at + 3] && data[at + 1] === data[at + 4]) same++;
  }
  return same < 0.4 * SAMPLES;
}

function bandsOf(pixels: Pixels): Band[] {
  const bands: Band[] = [];
  for (let top = 0; top < pixels.height; top += BAND) {
    const bottom = Math.min(top + BAND, pixels.height);
    const [last, isPainted] = [bands.at(-1), isPaintedAt(pixels, (top + bottom) >> 1)];
    if (last?.isPainted === isPainted) last.bottom = bottom;
    else bands.push({ isPainted, top, bottom });
  }
  return bands;
}

/** Deflate's blocks for bytes that aren't packed. Each starts with its length, and that inverted. */
function stored(bytes: Buffer): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / LONGEST_BLOCK) }, (_, at) => {
    const block = bytes.subarray(at * LONGEST_BLOCK, (at + 1) * LONGEST_BLOCK);
    const { length } = block;
    return [Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8), block];
  }).flat();
}

/** Blocks that others can follow. Flat colors pack almost as small at this level as at the usual one. */
function packed(bytes: Buffer): Promise<Buffer> {
  const options = { level: 1, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 17 };
  return promisify(deflateRaw)(bytes, options);
}

/** Node has no Adler-32 of its own, but zlib names a dictionary by it. */
function adlerOf(dictionary: Buffer): Buffer {
  return deflateSync('', { dictionary }).subarray(2, 6);
}

const spare: Buffer[] = [];

/** At 300 dpi. The pixels are read at once, so their room can be used again before it is done. */
export async function pngOf(pixels: Pixels): Promise<Uint8Array> {
  const { data, width, height } = pixels;
  const stride = 1 + 3 * width;
  const used = spare.pop();
  const lines = used?.length === stride * height ? used : Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++)
    lines.set(data.subarray(3 * width * y, 3 * width * (y + 1)), y * stride + 1);
  const blocks = await Promise.all(
    bandsOf(pixels).map(({ isPainted, top, bottom }) =>
      (isPainted ? stored : packed)(lines.subarray(top * stride, bottom * stride)),
    ),
  );
  const file = Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', words(width, height), EIGHT_BIT_RGB),
    ...chunk('pHYs', words(PER_METER, PER_METER), Uint8Array.of(1)),
    ...chunk('IDAT', ZLIB_HEAD, ...blocks.flat(), LAST_BLOCK, adlerOf(lines)),
    ...chunk('IEND'),
  ]);
  spare.push(lines);
  return file;
}
