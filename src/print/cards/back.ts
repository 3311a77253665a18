import { emblemOf } from '../../book/systems.ts';
import { drawCardBack } from '../../kit/art/covers.tsx';
import { nightOf } from '../../kit/art/night.ts';
import type { Book } from '../../book/book.ts';
import { pictureLayer } from '../faces/face.ts';
import { lettering } from '../faces/lettering.tsx';
import type { CardFace } from './impose.ts';
import { BLEED, WITH_BLEED } from './poker.ts';

/** The back that all of a book's cards share. */
export async function backFace(book: Book): Promise<CardFace> {
  const { colors, title } = book.settings;
  const art = drawCardBack({ colors, scheme: 'light', emblem: emblemOf(book.rules) }, BLEED);
  const lines = [
    { text: title, family: 'display', size: 22, color: art.ink },
    { text: 'Reference card', family: 'label', size: 8, color: art.accent },
  ] as const;
  return {
    ...WITH_BLEED,
    bleed: BLEED,
    isDecoration: true,
    ground: nightOf(colors, 'light').sky,
    layers: [pictureLayer(art), await lettering([...lines], art.title, book)],
  };
}
