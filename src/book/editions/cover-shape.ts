import { hint, type Place, type Problem } from '../../kit/input/problem.ts';
import type { Image } from '../book.ts';
import { PAGE_SIZES, type Layout } from './layout.ts';

/** A cover this near to its page's shape is trimmed to fill it. More could cut off a title. */
export const MOST_TRIMMED = 0.08;

const DPI = 300;

export function coverShapeHints(cover: Image, layout: Layout | undefined, place: Place): Problem[] {
  const page = layout ?? PAGE_SIZES.digest;
  const ratio = cover.width / cover.height / (page.width / page.height);
  if (Math.abs(ratio - 1) < MOST_TRIMMED) return [];
  const [width, height] = [page.width, page.height].map((side) => Math.round((side / 72) * DPI));
  const bands = ratio > 1 ? 'above and below it' : 'at its sides';
  const message = `The cover is ${cover.width} × ${cover.height} pixels, which is not the page's shape, so it has empty bands ${bands}.`;
  return [hint(place, 'cover-shape', message, `Crop it to the shape of ${width} × ${height}.`)];
}
