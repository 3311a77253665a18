import type { JSX } from 'preact';
import type { Spread, Telling } from '../engine/telling.ts';
import { altOf } from './alt.ts';
import { Canvas, round, type Block } from './canvas.tsx';
import { centered, column, MOST_WIDTH, row } from './layout.tsx';
import { SITE_PALETTE, type Palette } from './palette.ts';
import { actionBlock, heldBlock, type Setting } from './spreads.tsx';
import { verdictBlock } from './verdict.tsx';

const MARGIN = 7;
const ROOM = MOST_WIDTH - 2 * MARGIN;
const GUTTER = 12;
/** In a narrower column, an outcome breaks into too many lines. */
const LEAST_VERDICT = 88;

function partsOf(spreads: Spread[], setting: Setting): { held: Block; action: Block } {
  const [held, played] = [spreads.filter((it) => it.held), spreads.filter((it) => !it.held)];
  return { held: heldBlock(held, setting), action: actionBlock(played, setting) };
}

/** The verdict goes beside the cards or under them, whichever is shorter. */
function playBlock(action: Block, telling: Telling, palette: Palette): Block {
  const under = column([action, verdictBlock(telling, ROOM, palette)], 6);
  const left = ROOM - action.width - GUTTER;
  if (left < LEAST_VERDICT || action.height === 0) return under;
  const verdict = verdictBlock(telling, Math.min(left, 160), palette);
  if (verdict.height === 0) return action;
  const beside = row([action, verdict], GUTTER + (left - verdict.width) / 3);
  return beside.height <= under.height ? beside : under;
}

export function tableBlock(telling: Telling, palette: Palette): Block {
  const tone = telling.outcome?.tone;
  const marker = tone ? palette.tones[tone] : palette.accent;
  const { held, action } = partsOf(telling.spreads, { palette, marker, room: ROOM });
  const play = playBlock(action, telling, palette);
  const line = <path d={`M0 0H${ROOM}`} stroke={palette.rule} stroke-width=".5" />;
  const divider = held.height && play.height ? { width: ROOM, height: 0.5, art: line } : undefined;
  const content = column([held, divider, play], 4);
  const { width, height, art } = centered(content, MOST_WIDTH, content.height + 12);
  const mat = (
    <rect
      x=".3"
      y=".3"
      width={width - 0.6}
      height={round(height - 0.6)}
      rx="6"
      fill={palette.panel}
      stroke={palette.rule}
      stroke-width=".5"
    />
  );
  return { width, height, art: [mat, art] };
}

/** Cards alone, with no table under them. */
export function spreadsBlock(spreads: Spread[], palette: Palette): Block {
  const { held, action } = partsOf(spreads, { palette, marker: palette.accent, room: ROOM });
  const content = column([held, action], 8);
  return centered(content, content.width + 4, content.height + 4);
}

export function TablePicture(props: {
  telling: Telling;
  palette?: Palette;
  class?: string;
}): JSX.Element {
  const { telling, palette = SITE_PALETTE } = props;
  const label = altOf({ kind: 'table', telling });
  return <Canvas block={tableBlock(telling, palette)} label={label} class={props.class} />;
}
