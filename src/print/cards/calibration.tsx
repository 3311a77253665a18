import type { ComponentChildren, VNode } from 'preact';
import type { Book } from '../../book/book.ts';
import { paint, type Face, type Layer } from '../faces/face.ts';
import { imprintOf } from '../faces/imprint.ts';
import { inksOf } from '../faces/inks.ts';
import { Box, layOut, pt, type Point } from '../faces/layout.tsx';
import { centeredOn, type Side } from '../faces/printout.ts';
import { FAMILY } from '../faces/satori-fonts.ts';
import { landscape, MILLIMETER, PAPERS, type PaperId } from '../papers.ts';
import { driftOf, MOST_DRIFT } from './grid.ts';
import { POKER } from './poker.ts';

const PAGE = { width: 700, height: 500 };
const CENTER = { x: PAGE.width / 2, y: PAGE.height / 2 };
// The middle of the page stays clear of text, so that the other side shows through.
const COLUMN = 230;
const REACH = MOST_DRIFT * MILLIMETER;

function Step({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Box style={{ fontSize: pt(11.5), lineHeight: 1.3, marginBottom: pt(16) }}>
      <Box
        tag={{ name: 'H1' }}
        style={{ fontFamily: FAMILY.display, fontWeight: 700, fontSize: pt(18) }}
      >
        {title}
      </Box>
      <Box tag={{ name: 'P' }}>{children}</Box>
    </Box>
  );
}

const PRINT = (
  <Step title="1. Print this test on both sides">
    Use plain paper and actual size (100%). Choose the same printer, tray and flip edge that you
    will use for the cards.
  </Step>
);

const MEASURE = (
  <Step title="2. Check the size">
    Lay a playing card on the outline, or measure it: 2.5 × 3.5 in, or 63.5 × 88.9 mm. If it is too
    small, turn off “fit to page” and print again. Then turn the sheet over from right to left, like
    a page of a book.
  </Step>
);

const CHOOSE = (
  <Step title="3. Choose your file">
    If this side came up the right way up, print the cards from the <b>short edge</b> file. If it
    came up upside down, use the <b>long edge</b> file.
  </Step>
);

const READ = (
  <Step title="4. Hold it up to the light">
    Keep this side toward you and the right way up. The cross on the other side shows through the
    grid, whose squares are 1 mm. If its center is inside the ring, your backs will line up.
  </Step>
);

const MEND = (
  <Step title="If it misses the ring">
    Print the <b>fold-over</b> file, which lines up on any printer. Or, if you build these files
    yourself, read where the cross falls, across (x) and down (y). Put those numbers in book.yaml as{' '}
    <span style={{ fontFamily: FAMILY.code, display: 'inline-block' }}>back-offset</span>, and build
    again.
  </Step>
);

function centered(shapes: string): Layer {
  const pen = 'fill="none" stroke="#000000"';
  return {
    svg: `<g transform="translate(${CENTER.x} ${CENTER.y})" ${pen}>${shapes}</g>`,
    runs: [],
  };
}

function cross(reach: number, thickness: number): string {
  return `<path d="M${-reach} 0H${reach}M0 ${-reach}V${reach}" stroke-width="${thickness}"/>`;
}

function target(): Layer {
  const { width, height } = POKER;
  const outline = `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`;
  return centered(`<path d="${outline}" stroke-width="0.5"/>${cross(3 * REACH, 1)}`);
}

function scale(drift: Point): Layer {
  const lines = Array.from({ length: 2 * MOST_DRIFT + 1 }, (_, at) => {
    const mark = at - MOST_DRIFT;
    const [spot, reach] = [mark * MILLIMETER, REACH + (mark % 5 === 0 ? 5 : 0)];
    const path = `M${spot} ${-reach}V${reach}M${-reach} ${spot}H${reach}`;
    return `<path d="${path}" stroke="#999999" stroke-width="${mark % 5 === 0 ? 0.4 : 0.15}"/>`;
  });
  const ring = `<circle cx="${drift.x}" cy="${drift.y}" r="${MILLIMETER}" stroke-width="0.7"/>`;
  return centered(lines.join('') + ring);
}

/** Both sides of a sheet that shows whether a printer scales, which way it flips, and its drift. */
export async function calibration(book: Book): Promise<(paper: PaperId) => Side[]> {
  const inks = inksOf(book.settings.colors, 'ink-saving');
  const text = async (content: VNode, at: Point, width = COLUMN): Promise<Layer> =>
    paint(await layOut(content, width, book.fonts), inks, at);
  const small = (words: string, textAlign = 'left'): VNode => (
    <Box style={{ fontSize: pt(8), textAlign }}>{words}</Box>
  );
  const labels = [-5, 0, 5].flatMap((mark) => {
    const [label, spot] = [mark < 0 ? `−${-mark}` : `${mark}`, mark * MILLIMETER];
    return [
      text(small(label, 'center'), { x: CENTER.x + spot - 10, y: CENTER.y - REACH - 16 }, 20),
      text(small(label, 'right'), { x: CENTER.x - REACH - 27, y: CENTER.y + spot - 5 }, 20),
    ];
  });
  const [left, right] = [0, PAGE.width - COLUMN].map((x) => ({
    x,
    y: CENTER.y - POKER.height / 2,
  })) as [Point, Point];
  const { x, y } = book.settings.backOffset;
  const foot = `${imprintOf(book.settings)}  ·  The ring is at x: ${x}, y: ${y}, where these files put the backs.`;

  const front = [target(), await text(PRINT, left), await text(MEASURE, right)];
  const back = [
    scale(driftOf(book.settings)),
    ...(await Promise.all(labels)),
    await text(small('x'), { x: CENTER.x + REACH + 8, y: CENTER.y - 5 }, 20),
    await text(small('y', 'center'), { x: CENTER.x - 10, y: CENTER.y + REACH + 5 }, 20),
    await text(<Box>{[CHOOSE, READ]}</Box>, left),
    await text(MEND, right),
    await text(small(foot, 'center'), { x: 0, y: PAGE.height - 40 }, PAGE.width),
  ];
  const faces = [front, back].map((layers): Face => ({ ...PAGE, bleed: 0, layers }));
  return (paper) => faces.map((face) => centeredOn(landscape(PAPERS[paper]), face));
}
