import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pngOf } from '../../../src/print/cards/images/png.ts';

/** Gray, with noise in the lines that `isNoisy` picks. */
function pixels(width: number, height: number, isNoisy: (y: number) => boolean) {
  let seed = 1;
  const data = Buffer.alloc(3 * width * height, 200).map((gray, at) =>
    isNoisy(Math.floor(at / 3 / width)) ? (seed = (seed * 48271) % 2147483647) : gray,
  );
  return { width, height, data };
}

test('any mix of flat and painted lines comes back as it went in', async () => {
  const sizes = [fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 150 })] as const;
  const mixes = fc.asyncProperty(...sizes, fc.nat(31), async (width, height, bands) => {
    const given = pixels(width, height, (y) => Boolean((bands >> (y / 30)) & 1));
    const png = Buffer.from(await pngOf(given));
    const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, data.equals(given.data)]).toEqual([width, height, true]);
    // libpng forgives a wrong checksum, and zlib doesn't.
    const lines = inflateSync(png.subarray(png.indexOf('IDAT') + 4, -16));
    expect(lines).toHaveLength(height * (1 + 3 * width));
  });
  await fc.assert(mixes, { seed: 1, numRuns: 40 });
});

test('only the painted lines take room', async () => {
  const { length } = await pngOf(pixels(800, 1120, (y) => y >= 160 && y < 480));
  expect(length / (3 * 800 * 320)).toBeCloseTo(1.02, 1);
});

test('pictures that are packed at once don’t run into each other', async () => {
  const shared = pixels(60, 40, () => false);
  const made = [10, 20, 30].map((gray) => pngOf({ ...shared, data: shared.data.fill(gray) }));
  const read = made.map(async (png) => [
    ...new Set(
      await sharp(await png)
        .raw()
        .toBuffer(),
    ),
  ]);
  expect(await Promise.all(read)).toEqual([[10], [20], [30]]);
});
