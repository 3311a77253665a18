import type { Picture } from '../../kit/art/picture.ts';
import type { Place } from '../../kit/input/problem.ts';
import type { Size } from '../papers.ts';
import { inked, type Inks } from './inks.ts';
import type { Layout, Point, Tag } from './layout.tsx';
import { inReadingOrder, type Run } from './reading-order.ts';

/** Shapes as SVG, and the text that goes over them, in points from a face's top left. */
export interface Layer {
  svg: string;
  runs: Run[];
}

/** An author's SVG, as a PDF of one page. Typst sets it. */
export interface LineArt {
  kind: 'line-art';
  bytes: Uint8Array;
}

/**
 * An author's picture that is made of pixels, of this size. Typst and PDFium would each take longer
 * over it than over the rest of a card, so they never see it: it is laid under what they make.
 */
export interface Painting extends Size {
  kind: 'painting';
  isGray: boolean;
  /** It may be made while the rest of a PDF is, and must be here before that is finished. */
  jpeg?: Uint8Array;
}

/** A picture that is stretched over `box`, and shows only inside `window`. */
export interface Backdrop {
  /** Faces that share this object share one copy in a PDF. */
  picture: LineArt | Painting;
  box: Point & Size;
  window: Point & Size;
}

export function paintingOf({ backdrop }: Face): Painting | undefined {
  return backdrop?.picture.kind === 'painting' ? backdrop.picture : undefined;
}

/** One side of a card or of a sheet. It is compiled once, however often it is printed. */
export interface Face extends Size {
  /** How much of each edge is cut away. The size includes it. */
  bleed: number;
  /** The color under everything, which runs on past the cut. It is laid as a painting is. */
  ground?: string;
  /** It lies between the ground and the layers. */
  backdrop?: Backdrop;
  layers: Layer[];
  /** It has no text of its own, and prints that face's in black. */
  textOf?: Face;
  /** More than its ground runs on past the cut. */
  bleeds?: boolean;
  /** A screen reader passes over it. */
  isDecoration?: boolean;
  /** The source that a problem with it names. */
  place?: Place;
}

function moved(svg: string, { x, y }: Point, scale = 1): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${svg}</g>`;
}

export function pictureLayer(picture: Picture): Layer {
  return { svg: picture.svg, runs: [] };
}

/** A layout in real colors, with its top left at a point. */
export function paint(layout: Layout, inks: Inks, at: Point): Layer {
  const pictures = layout.pictures
    .filter((spot) => !spot.sign)
    .map((spot) => {
      const picture = spot.artwork(inks.palette, { width: spot.width, height: spot.height });
      return moved(picture.svg, spot, spot.height / picture.height);
    });
  return {
    svg: moved(inked(layout.shapes, inks) + pictures.join(''), at),
    runs: inReadingOrder(layout, inks.palette).map((run) => ({
      ...run,
      x: run.x + at.x,
      y: run.y + at.y,
      color: inked(run.color, inks),
    })),
  };
}

/** A face that has another's text, but all in black, can borrow it and save setting it twice. */
export function borrowingText(face: Face, lender: Face): Face {
  const runs = face.layers.flatMap((layer) => layer.runs);
  if (runs.some(({ picture, color }) => picture || color !== '#000000')) return face;
  return { ...face, layers: face.layers.map(({ svg }) => ({ svg, runs: [] })), textOf: lender };
}

/** A face's text, in stretches that each have one tag. A run that has none is a paragraph. */
export function passagesOf({ layers }: Face): { tag: Tag; runs: Run[] }[] {
  const passages: { tag: Tag; runs: Run[] }[] = [];
  for (const run of layers.flatMap((layer) => layer.runs)) {
    const last = passages.at(-1);
    if (last && last.tag === run.tag) last.runs.push(run);
    else passages.push({ tag: run.tag ?? { name: 'P' }, runs: [run] });
  }
  return passages;
}
