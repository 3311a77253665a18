import { pictureOf } from '../../kit/art/draw.tsx';
import { centered, column } from '../../kit/art/layout.tsx';
import { SITE_PALETTE as palette } from '../../kit/art/palette.ts';
import type { Picture } from '../../kit/art/picture.ts';
import { actionBlock, heldBlock } from '../../kit/art/spreads.tsx';
import { verdictBlock } from '../../kit/art/verdict.tsx';
import type { Telling } from '../../kit/engine/telling.ts';

/** A phone stretches this by half, which brings the labels to 12 pixels. */
const WIDTH = 212;
const MARGIN = 6;

/** A move in one narrow column. The book's picture saves paper, and is too fine for a phone. */
export function phonePicture(telling: Telling): Picture {
  const { spreads, outcome } = telling;
  const room = WIDTH - 2 * MARGIN;
  const setting = { palette, room, marker: outcome ? palette.tones[outcome.tone] : palette.accent };
  const [held, played] = [spreads.filter((it) => it.held), spreads.filter((it) => !it.held)];
  const content = column(
    [heldBlock(held, setting), actionBlock(played, setting), verdictBlock(telling, room, palette)],
    MARGIN,
  );
  const width = Math.max(WIDTH, content.width + 2 * MARGIN);
  return pictureOf(centered(content, width, content.height + 2 * MARGIN));
}
