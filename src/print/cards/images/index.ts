import type { BuiltFile } from '../../../book/outputs.ts';
import { once } from '../../../kit/odds/counting.ts';
import { paintingOf, type Face } from '../../faces/face.ts';
import type { CompiledFaces } from '../../faces/press.ts';
import type { CardSet } from '../card-set.ts';
import { pixelsOf } from '../geometry.ts';
import { leavesOf, type Painted, type PaintedCard } from '../painted.ts';
import { pathsOf, type Paths } from '../paths.ts';
import { say } from '../words/index.ts';
import type { ImageJob } from './draw.ts';
import type { Outline } from './drawn-face.ts';
import { jpegPath } from './paintings.ts';
import { shareOut } from './share-out.ts';
import { tabletopSheets } from './tabletop.ts';

const SIDES = ['front', 'back'] as const;

function namesOf(cards: PaintedCard[], paths: Paths): Map<Face, string> {
  const backs = new Set(cards.flatMap(({ card, back }) => (card.back ? [back] : [])));
  return new Map([
    ...cards.flatMap(({ card, fronts }) =>
      fronts.map(({ color }, at): [Face, string] => [color, paths.front(card.id, at + 1)]),
    ),
    ...[...backs].map((back, at): [Face, string] => [back, paths.back(at + 1)]),
  ]);
}

/** A picture is made once, so a print service must be told how many to print, and with which back. */
function orderList(cards: PaintedCard[], names: Map<Face, string>): Buffer {
  const nameOf = (face: Face): string => names.get(face)?.split('/').at(-1) ?? '';
  const rows = cards.flatMap(({ card, fronts, back }) =>
    fronts.map(({ color }) => [nameOf(color), nameOf(back), card.count]),
  );
  const heads = [say('listFront'), say('listBack'), say('listCopies')];
  return Buffer.from([heads, ...rows].map((row) => `${row.join(',')}\r\n`).join(''));
}

function outliner({ pages }: CompiledFaces): (face: Face) => Outline {
  const outlines = new Map<Face, Outline>();
  return (face) =>
    once(outlines, face, () => {
      const [{ width, height, bleed, ground }, picture] = [face, paintingOf(face)];
      const backdrop = picture && face.backdrop && { ...face.backdrop, picture };
      return { width, height, bleed, ground, backdrop, page: pages.get(face) as number };
    });
}

/** If the backs differ, each sheet of fronts is followed by one of their backs. */
function sheetsOf(
  cards: PaintedCard[],
  { size }: CardSet,
  paths: Paths,
  outlineOf: (face: Face) => Outline,
): ImageJob['sheets'] {
  const sides = cards.some((it) => it.back !== cards[0]?.back) ? SIDES : SIDES.slice(0, 1);
  return tabletopSheets(leavesOf(cards), pixelsOf(size)).flatMap((sheet, at) =>
    sides.map((side) => {
      const name = `${at + 1}-${sheet.columns}x${sheet.rows}-${sheet.cards.length}-cards`;
      const faces = sheet.cards.map((it) => outlineOf(it[side]));
      // As a PNG, a sheet of paintings is 20 MB for each player to download.
      const format = faces.some((it) => it.backdrop) ? 'jpg' : 'png';
      const path = paths.tabletop(side === 'back' ? `${name}-backs` : name, format);
      return { ...sheet, cards: faces, path };
    }),
  );
}

/**
 * A PNG of each different face for print services, and Tabletop Simulator's files. The paintings
 * get their JPEGs too, since that needs the same pixels.
 */
export async function cardImages(
  set: CardSet,
  { cards, originals }: Painted,
  compiled: CompiledFaces,
  slug: string,
): Promise<BuiltFile[]> {
  const [paths, outlineOf] = [pathsOf(slug, set.deck), outliner(compiled)];
  const names = namesOf(cards, paths);
  const [{ back }] = cards as [PaintedCard];
  const job = {
    name: paths.list,
    compiled: compiled.bytes,
    originals,
    paths: new Map([...names].map(([face, path]) => [outlineOf(face), path])),
    sheets: sheetsOf(cards, set, paths, outlineOf),
    back: { face: outlineOf(back), size: pixelsOf(set.size), path: paths.tabletop('back') },
  };
  const files = new Map((await shareOut(job)).map((it) => [it.path, it]));
  for (const original of originals)
    for (const it of [original.color, original.gray])
      it.jpeg = files.get(jpegPath(original, it))?.bytes;
  if (set.deck) files.set(paths.list, { path: paths.list, bytes: orderList(cards, names) });
  const order = [...names.values(), paths.list, ...job.sheets.map((it) => it.path), job.back.path];
  return order.flatMap((path) => files.get(path) ?? []);
}
