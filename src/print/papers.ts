/** Lengths in print are PDF points. */
export const INCH = 72;
export const MILLIMETER = INCH / 25.4;

export interface Size {
  width: number;
  height: number;
}

export const PAPER_IDS = ['letter', 'a4'] as const;
export type PaperId = (typeof PAPER_IDS)[number];

export interface Paper extends Size {
  id: PaperId;
  name: string;
}

/** Upright. */
export const PAPERS: Record<PaperId, Paper> = {
  letter: { id: 'letter', name: 'Letter', width: 8.5 * INCH, height: 11 * INCH },
  a4: { id: 'a4', name: 'A4', width: 210 * MILLIMETER, height: 297 * MILLIMETER },
};

export function landscape({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** One leaf of a sheet folded across its long side. Half of Letter is digest size. */
export function folded({ width, height }: Size): Size {
  return { width: height / 2, height: width };
}
