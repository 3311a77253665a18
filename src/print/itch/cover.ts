import sharp, { type Sharp } from 'sharp';
import { emblemOf } from '../../book/systems.ts';
import { drawCover } from '../../kit/art/covers.tsx';
import type { Book, Image } from '../../book/book.ts';
import { compileFaces } from '../faces/compile.ts';
import { pictureLayer } from '../faces/face.ts';
import { lettering, type Lettered } from '../faces/lettering.tsx';
import { withPictures } from '../faces/raster.ts';

const COVER = { width: 630, height: 500 };
const LOGO = { width: 110, height: 72, margin: 30 };

async function drawnCover(book: Book): Promise<Sharp> {
  const { colors, title, subtitle, author } = book.settings;
  const look = { colors, scheme: 'light', emblem: emblemOf(book.rules) } as const;
  const art = drawCover(look, COVER.width, COVER.height);
  const titles: Lettered[] = [
    { text: title, family: 'display', size: 84, color: art.ink },
    { text: subtitle, family: 'label', size: 21, color: art.accent },
  ];
  const byline: Lettered = { text: author, family: 'label', size: 17, color: art.ink };
  const layers = [
    pictureLayer(art),
    await lettering(titles, art.title, book),
    await lettering([byline], art.foot, book),
  ];
  const pdf = compileFaces([{ ...COVER, bleed: 0, layers }], book, 'itch/cover.png');
  // Drawn at twice the size and shrunk, fine lines keep their weight.
  const twice = { width: 2 * COVER.width, height: 2 * COVER.height };
  return (await withPictures(pdf, (pictures) => pictures.draw(0, twice))).resize(COVER);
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
  const cover = await (own ? framedCover(own) : drawnCover(book));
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
