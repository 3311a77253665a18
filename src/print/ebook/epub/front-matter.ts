import sharp from 'sharp';
import { x } from 'xastscript';
import type { Book } from '../../../book/book.ts';
import { drawnCover } from '../../faces/drawn-cover.ts';
import type { Labels } from '../labels.ts';
import { strictAddress } from './inline.ts';
import type { Pictures } from './pictures.ts';
import { lineIf, type Markup } from './xml.ts';

export const FRONT = { image: 'cover.jpg', cover: 'cover.xhtml', title: 'title.xhtml' };

/** In points. It is drawn with twice as many pixels. */
const DRAWN = { width: 600, height: 900 };
/** In pixels: the largest that the stores ask for. */
const LARGEST = { width: 1600, height: 2560 };

/** A JPEG, which every reader's shelf can show. */
export async function coverImage(book: Book): Promise<Uint8Array> {
  const own = book.settings.cover ? book.images[book.settings.cover] : undefined;
  const cover = own
    ? sharp(own.bytes).resize({
        ...LARGEST,
        fit: 'inside',
        withoutEnlargement: own.format !== 'svg',
      })
    : await drawnCover(book, DRAWN, "the e-book's cover");
  return cover.flatten({ background: 'white' }).jpeg({ quality: 85 }).toBuffer();
}

export function coverPage(labels: Labels): Markup {
  const picture = x('img', { src: FRONT.image, alt: labels.cover, role: 'doc-cover' });
  return x('section', { class: 'cover', 'epub:type': 'cover' }, picture);
}

export function titlePage({ settings }: Book, labels: Labels, pictures: Pictures): Markup {
  const { title, subtitle, author, site, logo, notices } = settings;
  return x(
    'section',
    { class: 'title-page', 'epub:type': 'titlepage' },
    x('h1', title),
    lineIf('summary', subtitle),
    lineIf('author', author),
    lineIf('small', labels.version),
    site && x('p', { class: 'small' }, x('a', { href: strictAddress(site) }, site)),
    logo &&
      x('p', [x('img', { class: 'picture logo', src: pictures.image(logo), alt: labels.logo })]),
    x('div', { class: 'notices' }, ...notices.map((notice) => lineIf('small', notice))),
  );
}
