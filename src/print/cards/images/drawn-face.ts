import type { Backdrop, Face, Painting } from '../../faces/face.ts';
import type { Draw, Pixels } from '../../faces/raster.ts';
import type { Size } from '../../papers.ts';
import type { Box } from '../front/plan.ts';
import type { Paintings } from './paintings.ts';
import { flood, paste, WHITE } from './pixels.ts';

/** A compiled face: its page, from 0, and what is laid under that. */
export interface Outline extends Pick<Face, 'width' | 'height' | 'bleed' | 'ground'> {
  page: number;
  backdrop?: Backdrop & { picture: Painting };
}

/** A box of the face, in whole pixels of a drawing of that size. */
function boxIn(size: Size, face: Outline, box: Box): Box {
  const across = (x: number): number => Math.round((x * size.width) / face.width);
  const down = (y: number): number => Math.round((y * size.height) / face.height);
  const [x, y] = [across(box.x), down(box.y)];
  const [width, height] = [across(box.x + box.width) - x, down(box.y + box.height) - y];
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** A size to draw a face at, with its bleed, and what takes the pixels. They are gone once that returns. */
export type Shot = [size: Size, take: (pixels: Pixels) => unknown];

/** Puts a face, as it is cut, in some slots of a sheet. They are all of one size. */
export function intoSlots({ width, height, bleed }: Outline, sheet: Pixels, slots: Box[]): Shot {
  const [cell] = slots as [Box];
  const [across, down] = [cell.width / (width - 2 * bleed), cell.height / (height - 2 * bleed)];
  const [left, top] = [Math.floor(bleed * across), Math.floor(bleed * down)];
  const take = (pixels: Pixels): void => {
    for (const slot of slots) paste(pixels, sheet, { x: slot.x - left, y: slot.y - top }, slot);
  };
  return [{ width: Math.round(width * across), height: Math.round(height * down) }, take];
}

/** Draws a face's page on its ground and its painting, and waits for all that take it. */
export async function drawFace(
  face: Outline,
  shots: Shot[],
  draw: Draw,
  paintings: Paintings,
): Promise<void> {
  const { backdrop, ground = WHITE } = face;
  const boxes = backdrop ? shots.map(([size]) => boxIn(size, face, backdrop.box)) : [];
  const sized = backdrop ? await paintings.pixels(backdrop.picture, boxes) : [];
  const taken = shots.map(([size, take], at) => {
    const underlay = (pixels: Pixels): void => {
      flood(pixels, ground);
      if (backdrop)
        paste(sized[at] as Pixels, pixels, boxes[at] as Box, boxIn(size, face, backdrop.window));
    };
    return take(draw(face.page, size, underlay));
  });
  await Promise.all(taken);
}
