import { barChartBlock } from './bar-chart.tsx';
import { pictureOf } from './draw.tsx';
import type { Drawing } from './drawing.ts';
import { centered, column } from './layout.tsx';
import { lineChartBlock } from './line-chart.tsx';
import type { Palette } from './palette.ts';
import type { FontRuns, Picture } from './picture.ts';
import { actionBlock, heldBlock } from './spreads.tsx';
import { verdictBlock } from './verdict.tsx';
import type { Telling } from '../engine/telling.ts';

/** A phone stretches this by half, which brings the labels to 12 pixels. */
const WIDTH = 212;
const MARGIN = 6;

/** A move in one narrow column. The book's picture saves paper, and is too fine for a phone. */
function movePicture(telling: Telling, palette: Palette, fontRuns?: FontRuns): Picture {
  const { spreads, outcome } = telling;
  const room = WIDTH - 2 * MARGIN;
  const setting = { palette, room, marker: outcome ? palette.tones[outcome.tone] : palette.accent };
  const [held, played] = [spreads.filter((it) => it.held), spreads.filter((it) => !it.held)];
  const content = column(
    [heldBlock(held, setting), actionBlock(played, setting), verdictBlock(telling, room, palette)],
    MARGIN,
  );
  const width = Math.max(WIDTH, content.width + 2 * MARGIN);
  return pictureOf(centered(content, width, content.height + 2 * MARGIN), { fontRuns });
}

/** A narrower drawing of the same thing, for those whose words a phone would make too small. */
export function phonePicture(
  drawing: Drawing,
  palette: Palette,
  fontRuns?: FontRuns,
): Picture | undefined {
  if (drawing.kind === 'table') return movePicture(drawing.telling, palette, fontRuns);
  if (drawing.kind === 'lines')
    return pictureOf(lineChartBlock(drawing, palette, WIDTH), { fontRuns });
  if (drawing.kind !== 'bars' || drawing.small) return undefined;
  return pictureOf(barChartBlock(drawing, palette, WIDTH), { fontRuns });
}
