import type { Backdrop, Face, Painting } from '../../faces/face.ts';
import type { Draw, Pixels, View } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import type { Box } from '../front/plan.ts';
import { pixelsOf } from '../geometry.ts';
import type { Paintings } from './paintings.ts';
import { flood, paste, WHITE } from './pixels.ts';

/** A compiled face: its page, from 0, and what is laid under that. */
export interface Outline extends Pick<Face, 'width' | 'height' | 'bleed' | 'ground'> {
  page: number;
  backdrop?: Backdrop & { picture: Painting };
}

/** A face with its bleed, at the size that prints. */
export function wholeView(face: Outline): View {
  const size = pixelsOf(face);
  return { ...size, page: { ...size, left: 0, top: 0 } };
}

/** A face as it is cut, at some size. */
export function cutView({ width, height, bleed }: Outline, size: Size): View {
  const left = -Math.round((bleed * size.width) / (width - 2 * bleed));
  const top = -Math.round((bleed * size.height) / (height - 2 * bleed));
  return {
    ...size,
    page: { left, top, width: size.width - 2 * left, height: size.height - 2 * top },
  };
}

/** A box of the face, in whole pixels of a view. */
function boxIn({ page }: View, face: Outline, box: Box): Box {
  const across = (x: number): number => page.left + Math.round((x * page.width) / face.width);
  const down = (y: number): number => page.top + Math.round((y * page.height) / face.height);
  const [x, y] = [across(box.x), down(box.y)];
  const [width, height] = [across(box.x + box.width) - x, down(box.y + box.height) - y];
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** A view of a face, and what takes its pixels. They are gone once that returns. */
export type Shot = [view: View, take: (pixels: Pixels) => unknown];

/** Draws a face's page on its ground and its painting, and waits for all that take it. */
export async function drawFace(
  face: Outline,
  shots: Shot[],
  draw: Draw,
  paintings: Paintings,
): Promise<void> {
  const { backdrop, ground = WHITE } = face;
  const boxes = backdrop ? shots.map(([view]) => boxIn(view, face, backdrop.box)) : [];
  const sized = backdrop ? await paintings.pixels(backdrop.picture, boxes) : [];
  const taken = shots.map(([view, take], at) => {
    const underlay = (pixels: Pixels): void => {
      flood(pixels, ground);
      if (backdrop)
        paste(sized[at] as Pixels, pixels, boxes[at] as Box, boxIn(view, face, backdrop.window));
    };
    return take(draw(face.page, view, underlay));
  });
  await Promise.all(taken);
}
