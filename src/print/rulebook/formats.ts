import type { Book } from '../../book/book.ts';
import type { Scheme } from '../../kit/art/theme.ts';
import { folded, PAPERS, type PaperId, type Size } from '../papers.ts';
import type { Area } from '../preflight.ts';

/** The page of an edition, in points. */
export interface Format extends Size {
  scheme: Scheme;
  margin: { side: number; top: number; bottom: number };
  columns: number;
  gutter: number;
  textSize: number;
  /** Ends with a ruled page and a back cover, to fill a booklet's last sheet. */
  isBooklet: boolean;
}

export const SCREEN: Format = {
  ...folded(PAPERS.letter),
  scheme: 'light',
  margin: { side: 36, top: 48, bottom: 40 },
  columns: 1,
  gutter: 0,
  textSize: 10,
  isBooklet: false,
};

// Its text is still 10 points when the leaf shrinks to fit A5.
export const BOOKLET: Format = { ...SCREEN, scheme: 'ink-saving', textSize: 10.3, isBooklet: true };

export function sheetFormat(paper: PaperId): Format {
  return {
    width: PAPERS[paper].width,
    height: PAPERS[paper].height,
    scheme: 'ink-saving',
    margin: { side: 40, top: 60, bottom: 52 },
    columns: 2,
    gutter: 18,
    textSize: 10,
    isBooklet: false,
  };
}

/** The room that one column of text has. */
export function columnOf({ width, height, margin, columns, gutter }: Format): Size {
  return {
    width: (width - 2 * margin.side - (columns - 1) * gutter) / columns,
    height: height - margin.top - margin.bottom,
  };
}

/** Where text may stand: each column, and the bands of the running head and the page number. */
export function textAreas(format: Format): Area[] {
  const { width, height, margin, columns, gutter } = format;
  const [bottom, top] = [margin.bottom, height - margin.top];
  const across = { left: margin.side, right: width - margin.side };
  const column = columnOf(format).width;
  const lefts = Array.from({ length: columns }, (_, at) => margin.side + at * (column + gutter));
  return [
    ...lefts.map((left) => ({ left, right: left + column, bottom, top })),
    { ...across, bottom: top + 10, top: top + 32 },
    { ...across, bottom: bottom - 24, top: bottom - 10 },
  ];
}

export function screenName({ settings }: Book): string {
  return `${settings.slug}-rules.pdf`;
}

export function sheetName({ settings }: Book, paper: PaperId): string {
  return `${settings.slug}-rules-${paper}.pdf`;
}

export function bookletName({ settings }: Book, paper: PaperId): string {
  return `${settings.slug}-booklet-${paper}.pdf`;
}
