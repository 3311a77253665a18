import sharp from 'sharp';
import { visit } from 'unist-util-visit';
import { drawFavicon, drawHero, emblemOf, type Look } from '../kit/art/covers.tsx';
import type { Book } from '../book/book.ts';
import type { BuiltFile } from '../book/outputs.ts';
import { byId } from '../kit/engine/rule-set.ts';
import { ASSETS, imagePath, LINK_PREVIEW_SIZE } from './addresses.ts';
import { textFile } from './files.ts';

const TOUCH_ICON_SIZE = 180;

function lookOf({ settings, rules }: Book): Look {
  return { colors: settings.colors, scheme: 'light', emblem: emblemOf(rules) };
}

/** The colors of the front page's cover, for the words that stand on it. */
export function coverCss(book: Book): string {
  const { ground, ink, accent } = drawHero(lookOf(book));
  return `--cover:${ground};--cover-ink:${ink};--cover-accent:${accent};`;
}

/** Leaves out those that only the printed pages show. */
function shownImages({ settings, pages, images }: Book): BuiltFile[] {
  const shown = new Set([settings.cover, settings.logo]);
  for (const { tree } of pages.site) visit(tree, 'image', ({ url }) => void shown.add(url));
  return Object.entries(images)
    .filter(([key]) => shown.has(key))
    .map(([key, { bytes }]) => ({ path: imagePath(key), bytes }));
}

export function pictures(book: Book): BuiltFile[] {
  const look = lookOf(book);
  const hero = book.settings.cover ? [] : [textFile(ASSETS.hero, drawHero(look).svg)];
  return [textFile(ASSETS.favicon, drawFavicon(look).svg), ...hero, ...shownImages(book)];
}

/** Chat apps and home screens don't take SVG. */
export async function sharedPictures(book: Book): Promise<BuiltFile[]> {
  const look = lookOf(book);
  const { svg, ground: background } = drawHero(look);
  const cover = book.settings.cover ? byId(book.images, book.settings.cover) : undefined;
  const preview = sharp(cover?.bytes ?? Buffer.from(svg))
    .autoOrient()
    .resize({ ...LINK_PREVIEW_SIZE, fit: cover ? 'contain' : 'cover', background })
    .flatten({ background })
    .jpeg({ quality: 86, chromaSubsampling: '4:4:4' });
  const icon = sharp(Buffer.from(drawFavicon(look).svg))
    .resize(TOUCH_ICON_SIZE)
    .flatten({ background })
    .png();
  return [
    { path: ASSETS.linkPreview, bytes: await preview.toBuffer() },
    { path: ASSETS.touchIcon, bytes: await icon.toBuffer() },
  ];
}
