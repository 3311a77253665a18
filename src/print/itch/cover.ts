import sharp, { type Sharp } from 'sharp';
import type { Book, Image } from '../../book/book.ts';
import { drawnCover } from '../faces/drawn-cover.ts';

const COVER = { width: 630, height: 500 };
const LOGO = { width: 110, height: 72, margin: 30 };

/** Drawn at twice the size and shrunk, fine lines keep their weight. */
async function shrunkCover(book: Book): Promise<Sharp> {
  return (await drawnCover(book, COVER, 'itch/cover.png')).resize(COVER);
}

/** The author's picture, whole, over a blur of itself that fills the frame. */
async function framedCover({ bytes }: Image): Promise<Sharp> {
  const whole = await sharp(bytes)
    .resize({ ...COVER, fit: 'inside' })
    .png()
    .toBuffer();
  const ground = sharp(whole).flatten({ background: 'white' }).resize(COVER).blur(24);
  const framed = ground.modulate({ brightness: 0.6 }).composite([{ input: whole }]);
  return sharp(await framed.png().toBuffer());
}

/** itch.io's cover, with the publisher's logo in a corner if the book has one. */
export async function storeCover(book: Book): Promise<Uint8Array> {
  const [own, logo] = [book.settings.cover, book.settings.logo].map((key) =>
    key ? book.images[key] : undefined,
  );
  const cover = await (own ? framedCover(own) : shrunkCover(book));
  if (logo) {
    const { width, height, margin } = LOGO;
    const fitted = sharp(logo.bytes).resize({ width, height, fit: 'inside' });
    const { data, info } = await fitted.png().toBuffer({ resolveWithObject: true });
    const corner = {
      left: COVER.width - margin - info.width,
      top: COVER.height - margin - info.height,
    };
    cover.composite([{ input: data, ...corner }]);
  }
  return cover.removeAlpha().png().toBuffer();
}
