/** A whole SVG document, with its size in points. It has no ids, so a page may hold many. */
export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Splits a text into runs that one font family can set. */
export type FontRuns = (text: string) => { text: string; family: string }[];
