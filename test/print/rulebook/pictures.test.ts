import sharp from 'sharp';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { Pictures } from '../../../src/print/rulebook/pictures.ts';
import { bookOf } from './books.ts';

test('a QR code is drawn square for square, with a white border', async () => {
  const url = 'https://example.org/ferry/game.html#play-calm-water';
  const pictures = new Pictures(await bookOf({ 'index.md': 'Text.' }));
  const { file } = pictures.qrCode(url);
  const svg = Buffer.from(pictures.files[file]!);
  const pixels = await sharp(svg).extractChannel(0).raw().toBuffer();
  expect([...pixels].map((it) => it < 128)).toEqual(encode(url, { border: 2 }).data.flat());
});
