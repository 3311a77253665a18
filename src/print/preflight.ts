import type { PDFDocument } from 'pdf-lib';
import type { Fonts } from '../book/fonts.ts';
import { postscriptNameOf } from '../book/glyphs.ts';
import { error, hint, warning, type Place, type Problem } from '../kit/input/problem.ts';
import type { Size } from './papers.ts';
import { PlainPdf, plainOf } from './plain-pdf/read.ts';
import type { Dict } from './plain-pdf/syntax.ts';
import { pagesWithDeadLinks } from './preflight/links.ts';
import { readPrinted, type Area } from './preflight/printed.ts';

export type { Area };

export const LEAST_DPI = 150;
const PRESS_DPI = 300;

// Punctuation and the space that ends a line may hang a little past an edge.
const SLACK = 3;

export interface PreflightJob {
  /** The output that a problem names: `my-book-rules.pdf`. */
  name: string;
  fonts: Fonts;
  /** A press asks for finer pictures. */
  forPress?: boolean;
  /** On that page, from 1, each run of text must lie within one of these. By default, the page. */
  boxes?(page: number, size: Size): Area[];
  /** The source of what is on that page, or of the image that has those pixels. */
  sourceOf?(page: number, pixels?: Size): Place | undefined;
}

/** The page without a margin all round. */
export function inset({ width, height }: Size, margin: number): Area {
  return { left: margin, right: width - margin, bottom: margin, top: height - margin };
}

function holds(box: Area, area: Area): boolean {
  return (
    area.left >= box.left - SLACK &&
    area.right <= box.right + SLACK &&
    area.bottom >= box.bottom - SLACK &&
    area.top <= box.top + SLACK
  );
}

function isOwn(name: string, { faces }: Fonts): boolean {
  // Opening a font takes time, so those of the likely family go first.
  const likely = faces.filter((face) => name.startsWith(face.family.replaceAll(' ', '')));
  return [...likely, ...faces].some((face) => postscriptNameOf(face.path) === name);
}

/** Each problem comes with what makes it the same as another, so that it is told once. */
function* pageProblems(
  pdf: PlainPdf,
  page: Dict,
  number: number,
  job: PreflightJob,
): Generator<[string, Problem]> {
  const where = `page ${number} of ${job.name}`;
  const place = (pixels?: Size): Place => job.sourceOf?.(number, pixels) ?? { file: job.name };
  const [, , width = 0, height = 0] = pdf.list(page, 'MediaBox').map(Number);
  const boxes = job.boxes?.(number, { width, height }) ?? [inset({ width, height }, 0)];
  const { runs, images } = readPrinted(pdf, page);
  const addFont = 'Add a font that has those characters, under "fonts" in book.yaml.';

  for (const font of new Set(runs.map((run) => run.font))) {
    if (!font.embedded) {
      const message = `The font ${font.name} on ${where} is not embedded.`;
      yield [font.name, error(place(), 'font-not-embedded', message, addFont)];
    } else if (!isOwn(font.name, job.fonts)) {
      const message = `Text on ${where} came out in ${font.name}, which is not one of the book's fonts.`;
      const fix = `${addFont} In an SVG, name one of the book's fonts or turn the text into outlines.`;
      yield [font.name, error(place(), 'stray-font', message, fix)];
    }
  }
  if (runs.some((run) => run.missesGlyph)) {
    const message = `A character on ${where} is in none of the book's fonts.`;
    yield [message, error(place(), 'missing-glyph', message, addFont)];
  }
  if (runs.some(({ area }) => !boxes.some((box) => holds(box, area)))) {
    const message = `Text on ${where} runs outside its box.`;
    yield [message, error(place(), 'overflow', message, 'Shorten it, or split it in two.')];
  }
  const wanted = job.forPress ? PRESS_DPI : LEAST_DPI;
  for (const { pixels, dpi } of images.filter((image) => Math.round(image.dpi) < wanted)) {
    const size = `${pixels.width} × ${pixels.height}`;
    const isBlurred = Math.round(dpi) < LEAST_DPI;
    const fault = isBlurred ? 'will look blurred' : `a press asks for ${wanted}`;
    const message = `An image of ${size} pixels prints at ${Math.round(dpi)} dpi on ${where}, and ${fault}.`;
    const fix = `Use a copy at least ${Math.ceil((pixels.width * wanted) / dpi)} pixels wide, or an SVG.`;
    yield [size, (isBlurred ? warning : hint)(place(pixels), 'low-resolution', message, fix)];
  }
}

/** Reads a PDF for what would spoil it in print: its fonts, glyphs, boxes, images and links. */
export async function preflight(
  given: PlainPdf | PDFDocument,
  job: PreflightJob,
): Promise<Problem[]> {
  const pdf = given instanceof PlainPdf ? given : await plainOf(given);
  const found = new Map<string, Problem>();
  for (const [at, page] of pdf.pages.entries()) {
    for (const [sameness, problem] of pageProblems(pdf, page, at + 1, job)) {
      if (!found.has(sameness)) found.set(sameness, problem);
    }
  }
  const dead = pagesWithDeadLinks(pdf).map((page) => {
    const message = `A link on page ${page} of ${job.name} leads nowhere.`;
    const place = job.sourceOf?.(page) ?? { file: job.name };
    return error(place, 'dead-link', message, 'Correct the link, or remove it.');
  });
  return [...found.values(), ...dead];
}
