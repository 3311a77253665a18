import type { Book } from '../../book/book.ts';
import { paint, type Face } from './face.ts';
import { inksOf } from './inks.ts';
import { Box, layOut, pt } from './layout.tsx';
import { SMALLEST_TEXT } from './phrases.tsx';

/* A license may want its notice in whatever is shared, and the site offers each PDF singly. */

/** In characters: as much as can share a page with something else. */
const SHORT = 1000;

/** Two lines of small print, which is what fits over the cut marks on either paper. */
const STRIP = { width: 750, height: 13.2, size: 5.8 };

/** It fits either paper, either way round. */
const PAGE = { width: 480, height: 500 };

/** The book's notices, or none if they need pages of their own. */
export function shortNotices({ settings: { notices } }: Book): string[] {
  return notices.join(' ').length <= SHORT ? notices : [];
}

async function faceOf(
  paragraphs: string[],
  width: number,
  size: number,
  book: Book,
): Promise<Face> {
  // An address may be longer than a line.
  const style = { fontSize: pt(size), lineHeight: 1.12, wordBreak: 'break-word' };
  const content = paragraphs.map((text, at) => (
    <Box tag={{ name: 'P' }} style={{ marginTop: at === 0 ? 0 : '0.7em' }}>
      {text}
    </Box>
  ));
  const layout = await layOut(<Box style={style}>{content}</Box>, width, book.fonts);
  const layer = paint(layout, inksOf(book.settings.colors, 'ink-saving'), { x: 0, y: 0 });
  return { width, height: layout.height, bleed: 0, layers: [layer] };
}

/** The notices for the margin of a sheet of cards, if they fit there. */
export async function noticeStrip(book: Book): Promise<Face | undefined> {
  const notices = shortNotices(book);
  if (notices.length === 0) return undefined;
  const face = await faceOf([notices.join(' ')], STRIP.width, STRIP.size, book);
  return face.height <= STRIP.height ? face : undefined;
}

/** The notices on as many pages as they take. */
export async function noticePages(book: Book): Promise<Face[]> {
  const { notices } = book.settings;
  if (notices.length === 0) return [];
  const { layers } = await faceOf(notices, PAGE.width, SMALLEST_TEXT, book);
  const runs = layers.flatMap((layer) => layer.runs);
  const step = PAGE.height - 2 * SMALLEST_TEXT;
  return Array.from({ length: Math.floor((runs.at(-1)?.y ?? 0) / step) + 1 }, (_, page) => {
    const own = runs
      .filter(({ y }) => Math.floor(y / step) === page)
      .map((run) => ({ ...run, y: run.y - page * step + SMALLEST_TEXT }));
    return { ...PAGE, bleed: 0, layers: [{ svg: '', runs: own }] };
  });
}
