import { pictureOf } from './draw.tsx';
import { centered, column } from './layout.tsx';
import type { Palette } from './palette.ts';
import type { Picture } from './picture.ts';
import { actionBlock, heldBlock } from './spreads.tsx';
import { verdictBlock } from './verdict.tsx';
import type { Telling } from '../engine/telling.ts';

/** A phone stretches this by half, which brings the labels to 12 pixels. */
const WIDTH = 212;
const MARGIN = 6;

/** A move in one narrow column. The book's picture saves paper, and is too fine for a phone. */
export function phonePicture(telling: Telling, palette: Palette): Picture {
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
