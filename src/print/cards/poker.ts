import { INCH, type Size } from '../papers.ts';

export const POKER: Size = { width: 2.5 * INCH, height: 3.5 * INCH };

/** How far a face's ground runs on past the cut. */
export const BLEED = INCH / 8;

/** How far inside the cut everything else stays. */
export const SAFE = INCH / 8;

export const WITH_BLEED: Size = {
  width: POKER.width + 2 * BLEED,
  height: POKER.height + 2 * BLEED,
};
