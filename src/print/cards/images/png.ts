import { crc32, createDeflate, constants } from 'node:zlib';
import type { Pixels } from '../../faces/raster.ts';
import { DPI } from '../geometry.ts';

/*
 * sharp packs a whole PNG one way. On a painted card it spends two thirds of its time on the
 * painting, to make that a tenth smaller. Here such lines are stored as they are.
 */

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1A\n', 'latin1');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const PER_METER = Math.round(DPI / 0.0254);

/** So many lines are packed alike, and so many pixels of their middle one decide how. */
const [BAND, SAMPLES] = [16, 48];

/** Flat colors pack almost as small at this level as at the usual one. */
const [FLAT, STORED] = [1, 0];

function chunk(name: string, ...parts: Uint8Array[]): Uint8Array[] {
  const body = [Buffer.from(name), ...parts];
  const length = parts.reduce((sum, it) => sum + it.length, 0);
  return [whole(length), ...body, whole(body.reduce((sum, it) => crc32(it, sum), 0))];
}

function whole(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [at, value] of values.entries()) bytes.writeUInt32BE(value, 4 * at);
  return bytes;
}

/** In a painting, a pixel is seldom the same as the next. Among letters it mostly is. */
function levelFor({ data, width }: Pixels, y: number): number {
  let same = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = 3 * (y * width + Math.floor(((width - 1) * sample) / SAMPLES));
    if (data[at] === data[at + 3] && data[at + 1] === data[at + 4]) same++;
  }
  return same < 0.4 * SAMPLES ? STORED : FLAT;
}

function bandsOf(pixels: Pixels): { level: number; top: number; bottom: number }[] {
  const bands: ReturnType<typeof bandsOf> = [];
  for (let top = 0; top < pixels.height; top += BAND) {
    const bottom = Math.min(top + BAND, pixels.height);
    const [last, level] = [bands.at(-1), levelFor(pixels, (top + bottom) >> 1)];
    if (last?.level === level) last.bottom = bottom;
    else bands.push({ level, top, bottom });
  }
  return bands;
}

const spare: Buffer[] = [];

/** At 300 dpi. The pixels are read at once, so their room can be used again before it is done. */
export async function pngOf(pixels: Pixels): Promise<Uint8Array> {
  const { data, width, height } = pixels;
  const stride = 1 + 3 * width;
  let lines = spare.pop();
  if (lines?.length !== stride * height) lines = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++)
    lines.set(data.subarray(3 * width * y, 3 * width * (y + 1)), y * stride + 1);

  const packer = createDeflate({ level: FLAT, chunkSize: 2 ** 16 });
  const parts: Buffer[] = [];
  packer.on('data', (part: Buffer) => parts.push(part));
  for (const { level, top, bottom } of bandsOf(pixels)) {
    await new Promise<void>((done) => packer.params(level, constants.Z_DEFAULT_STRATEGY, done));
    packer.write(lines.subarray(top * stride, bottom * stride));
  }
  await new Promise((done) => packer.end().on('end', done));
  spare.push(lines);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', whole(width, height), Uint8Array.from(EIGHT_BIT_RGB)),
    ...chunk('pHYs', whole(PER_METER, PER_METER), Uint8Array.of(1)),
    ...chunk('IDAT', ...parts.splice(0)),
    ...chunk('IEND'),
  ]);
}
