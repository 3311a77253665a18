import type { Layout, Word } from './layout.tsx';

// In ems. Word spaces are narrower than the widest, and the gaps between table cells are wider.
const TOUCHING = 0.05;
const WIDEST_SPACE = 0.4;

const SLACK = 0.1;

function gapBetween(left: Word, right: Word): number {
  return Math.abs(left.y - right.y) < SLACK
    ? Math.abs(right.x - left.x - left.width) / left.size
    : Infinity;
}

export function touches(left: Word, right: Word): boolean {
  return gapBetween(left, right) < TOUCHING;
}

function joined(words: Word[], belong: (left: Word, right: Word) => boolean): Word[] {
  const runs: Word[] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last && belong(last, word)) {
      last.text += touches(last, word) ? word.text : ` ${word.text}`;
      last.width = word.x + word.width - last.x;
    } else {
      runs.push({ ...word });
    }
  }
  return runs;
}

const STYLE = ['role', 'size', 'weight', 'italic', 'color', 'tag'] as const;

/** Joins the words that share a line and a style, so that a PDF reader can search for a phrase. */
export function runsOf(words: Word[]): Word[] {
  return joined(
    words,
    (left, right) =>
      gapBetween(left, right) < WIDEST_SPACE && STYLE.every((key) => left[key] === right[key]),
  );
}

export interface Overhang {
  /** Absent for a picture. */
  text?: string;
  /** In points. */
  by: number;
  /** How many of its letters that comes to. */
  letters: number;
}

/** What reaches furthest past the right edge. satori lets a long word do so without a sign. */
export function overhangOf(layout: Layout, edge: number): Overhang | undefined {
  const words = joined(layout.words, touches);
  const overhangs = [...words, ...layout.pictures].map((it): Overhang => {
    const text = 'text' in it ? it.text : undefined;
    const by = it.x + it.width - edge;
    return {
      text: text?.split(' ').at(-1),
      by,
      letters: Math.ceil((by / it.width) * (text?.length ?? 0)),
    };
  });
  return overhangs.filter(({ by }) => by > SLACK).sort((a, b) => b.by - a.by)[0];
}
