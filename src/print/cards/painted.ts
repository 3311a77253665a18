import type { Image } from 'mdast';
import type { Book } from '../../book/book.ts';
import { fontRuns } from '../../book/glyphs.ts';
import { altOf } from '../../kit/art/alt.ts';
import { pictureOf } from '../../kit/art/draw.tsx';
import type { MarkedCard } from '../../kit/art/drawing.ts';
import { markedCardBlock } from '../../kit/art/marked-card.tsx';
import type { FontRuns } from '../../kit/art/picture.ts';
import type { Problem } from '../../kit/input/problem.ts';
import { moved, within } from '../faces/compose.ts';
import { borrowingText, paint, type Face, type Layer } from '../faces/face.ts';
import { inksOf, type Inks } from '../faces/inks.ts';
import { ownFamily } from '../own-family.ts';
import type { Size } from '../papers.ts';
import { blankBack, drawnBack } from './backs.ts';
import type { CardSet, SetCard } from './card-set.ts';
import type { Front } from './front/front.ts';
import { BLEED, SAFE, withBleed } from './geometry.ts';
import type { Original } from './images/paintings.ts';
import { WHITE } from './images/pixels.ts';
import { shownAt, studioFor, type Use } from './pictures.ts';

const CUT = { x: BLEED, y: BLEED };

/** A card with its faces: one front, or more if its text goes on. */
export interface PaintedCard {
  card: SetCard;
  fronts: { color: Face; inkSaving: Face }[];
  back: Face;
}

export interface Painted {
  cards: PaintedCard[];
  originals: Original[];
  problems: Problem[];
}

/** Faces that wait for a picture. */
type Waiting = Use & { key: string; color: Face; inkSaving?: Face };

function wholeFace(size: Size, margin: number): Omit<Use, 'place'> {
  return { window: within(withBleed(size), 0), clear: moved(within(size, margin), CUT) };
}

/** A face with no words still says its name to a screen reader. */
function spokenAs(alt: string): Layer {
  const style = { role: 'label', size: 1, weight: 400, italic: false, color: '#000000' } as const;
  const run = { ...style, ...CUT, text: '', width: 0, tag: { name: 'Figure', alt } as const };
  return { svg: '', runs: [run] };
}

/** A playing card is drawn at poker size, and keeps its own safe margin. */
function playingCard(face: MarkedCard, { palette }: Inks, { fonts }: Book): Layer[] {
  const runs: FontRuns = (text) =>
    fontRuns(text, 'label', fonts).map((run) => ({
      text: run.text,
      family: ownFamily(run.family ?? fonts.stacks.label[0] ?? ''),
    }));
  const { svg } = pictureOf(markedCardBlock(face, palette, false), { fontRuns: runs });
  return [
    { svg: `<g transform="translate(${CUT.x} ${CUT.y})">${svg}</g>`, runs: [] },
    spokenAs(altOf({ kind: 'faces', faces: [face] })),
  ];
}

async function addPictures(
  waiting: Waiting[],
  { layout }: CardSet,
  book: Book,
): Promise<Omit<Painted, 'cards'>> {
  const byKey = new Map<string, Waiting[]>();
  for (const it of waiting) byKey.set(it.key, [...(byKey.get(it.key) ?? []), it]);
  const studio = studioFor(book, layout === 'picture');
  const [originals, problems]: [Original[], Problem[]] = [[], []];
  for (const [key, uses] of byKey) {
    const { shown, original, blur } = await shownAt(key, uses, studio);
    for (const [at, { color, inkSaving }] of uses.entries()) {
      color.backdrop = shown[at]?.color;
      if (inkSaving) inkSaving.backdrop = shown[at]?.inkSaving;
    }
    if (original) originals.push(original);
    if (blur) problems.push(blur);
  }
  return { originals, problems };
}

/** Paints each front in color and in black, and each different back once. */
export async function paintSet(set: CardSet, fitted: Front[][], book: Book): Promise<Painted> {
  const { size } = set;
  const waiting: Waiting[] = [];
  const inks = new Map<string, Inks[]>();

  const facesOf = (card: SetCard, front?: Front): PaintedCard['fronts'][number] => {
    const { tone, color: own, picture, face, title, place } = card;
    const schemes = ['light', 'ink-saving'] as const;
    const key = `${tone} ${own}`;
    if (!inks.has(key))
      inks.set(
        key,
        schemes.map((it) => inksOf(book.settings.colors, it, tone, own)),
      );
    const bleeds = front ? (front.window?.x ?? 0) < 0 : !face;
    const [color, black] = (inks.get(key) ?? []).map((it): Face => {
      const layers = face
        ? playingCard(face, it, book)
        : [front ? paint(front.layout, it, CUT) : spokenAs(title)];
      // A playing card's ground is the bare paper, which saves a pack's worth of ink.
      const ground = face ? WHITE : it.roles.ground;
      return { ...withBleed(size), bleed: BLEED, ground, bleeds, layers, place };
    }) as [Face, Face];
    const inkSaving = borrowingText(black, color);
    const use =
      front?.window && front.clear
        ? { window: moved(front.window, CUT), clear: moved(front.clear, CUT) }
        : !front && !face && wholeFace(size, SAFE);
    if (picture && use) waiting.push({ ...use, place, key: picture.url, color, inkSaving });
    return { color, inkSaving };
  };

  const pictureBack = ({ url }: Image, card: SetCard): Face => {
    const { paper } = inksOf(book.settings.colors, 'light').palette;
    const face = {
      ...blankBack(size),
      ground: paper,
      bleeds: true,
      place: set.deck?.place ?? card.place,
    };
    waiting.push({ ...wholeFace(size, SAFE), place: face.place, key: url, color: face });
    return face;
  };
  const backs = new Map([['', blankBack(size)]]);
  const cards: PaintedCard[] = [];
  for (const [at, card] of set.cards.entries()) {
    const { back } = card;
    const look = back ? JSON.stringify([back.title, back.picture?.url, back.color]) : '';
    if (back && !backs.has(look))
      backs.set(
        look,
        back.picture ? pictureBack(back.picture, card) : await drawnBack(back, size, book),
      );
    const own = fitted[at] ?? [];
    const fronts = own.length > 0 ? own.map((front) => facesOf(card, front)) : [facesOf(card)];
    cards.push({ card, fronts, back: backs.get(look) as Face });
  }
  return { cards, ...(await addPictures(waiting, set, book)) };
}

/** Each piece of card that the set prints, with its copies. */
export function leavesOf(cards: PaintedCard[], inkSaving = false): { front: Face; back: Face }[] {
  return cards.flatMap(({ card, fronts, back }) => {
    const copy = fronts.map((it) => ({ front: inkSaving ? it.inkSaving : it.color, back }));
    return Array.from({ length: card.count }, () => copy).flat();
  });
}
