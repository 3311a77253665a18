import type { JSX } from 'preact';
import type { Tone } from '../engine/tones.ts';
import { place, round, through, type Block } from './canvas.tsx';
import type { Bar, DrawingOf } from './drawing.ts';
import { centered, column, flow, MOST_WIDTH, row } from './layout.tsx';
import type { Palette, Shades } from './palette.ts';
import { paragraph } from './text.tsx';

export const THICKNESS = 11;
const SMALL_WIDTH = 160;

function hatching(width: number, step: number, rising: boolean): string {
  const lines: string[] = [];
  const yOf = (down: number): number => (rising ? down : THICKNESS - down);
  for (let reach = step; reach < width + THICKNESS; reach += step) {
    const [x, y] = [Math.min(reach, width), Math.min(reach, THICKNESS)];
    lines.push(
      through([
        [x, yOf(reach - x)],
        [reach - y, yOf(y)],
      ]),
    );
  }
  return lines.join('');
}

/** The parts of a stack differ in pattern as well as in color. */
const PATTERNS: ((width: number) => string)[] = [
  () => '',
  (width) => hatching(width, 3, true),
  (width) => hatching(width, 5, true) + hatching(width, 5, false),
  (width) => [2.75, 5.5, 8.25].map((y) => `M0 ${y}H${round(width)}`).join(''),
  (width) => hatching(width, 7, false),
  (width) => hatching(width, 2, true) + hatching(width, 2, false),
];

function segment(width: number, pattern: number, shades: Shades): Block {
  const size = { width: round(width), height: THICKNESS };
  const lines = PATTERNS[pattern % PATTERNS.length]?.(width);
  const art = (
    <g stroke={shades.text} stroke-width=".6">
      <rect {...size} fill={shades.wash} />
      {lines && <path d={lines} stroke={shades.fill} stroke-width=".5" />}
    </g>
  );
  return { width, height: THICKNESS, art };
}

function totalOf(bar: Bar): number {
  return bar.parts.reduce((sum, it) => sum + Math.max(0, it.value), 0);
}

function unitOf({ bars, most, mark }: DrawingOf<'bars'>, length: number): number {
  return length / (Math.max(most, mark?.value ?? 0, ...bars.map(totalOf)) || 1);
}

/** The label and tone of each kind of part. Bars that aren't stacked need no key. */
export function keyOfBars(bars: readonly Bar[]): [label: string, tone: Tone][] {
  const parts = bars.some((it) => it.parts.length > 1) ? bars.flatMap((it) => it.parts) : [];
  return [...new Map(parts.map((it) => [it.label, it.tone]))];
}

/** One bar of a chart, in a space `length` long that the chart's greatest value would fill. */
export function barBlock(
  bar: Bar,
  chart: DrawingOf<'bars'>,
  length: number,
  palette: Palette,
): Block {
  const unit = unitOf(chart, length);
  const key = keyOfBars(chart.bars);
  // A lone bar is hatched, or it would be an empty box when saving ink.
  const patternOf = (label: string): number =>
    key.length > 0 ? key.findIndex(([it]) => it === label) : 1;
  const parts = bar.parts
    .filter((it) => it.value > 0)
    .map(({ label, tone, value }) => segment(value * unit, patternOf(label), palette.tones[tone]));
  return row(parts, 0);
}

export function swatchBlock(at: number, tone: Tone, palette: Palette): Block {
  return segment(14, at, palette.tones[tone]);
}

export function barChartBlock(
  chart: DrawingOf<'bars'>,
  palette: Palette,
  room = MOST_WIDTH,
): Block {
  const { bars, mark } = chart;
  const width = chart.small ? SMALL_WIDTH : room;
  const share = width / MOST_WIDTH;
  const style = { fill: palette.ink, size: 8.5 };
  const labels = bars.map((it) => paragraph(it.label, 112 * share, { ...style, anchor: 'end' }));
  const texts = bars.map((it) =>
    paragraph(it.text ?? '', 70 * share, { ...style, bold: true, anchor: 'end' }),
  );
  const left = Math.max(0, ...labels.map((it) => it.width)) + 6;
  const length = width - left - Math.max(0, ...texts.map((it) => it.width)) - 6;

  const rows = bars.map((bar, at): Block => {
    const [label, text] = [labels[at], texts[at]];
    const height = Math.max(THICKNESS, label?.height ?? 0, text?.height ?? 0);
    const ending = (block: Block | undefined, x: number): JSX.Element | undefined =>
      block && <g transform={place(x - block.width, (height - block.height) / 2)}>{block.art}</g>;
    const drawn = barBlock(bar, chart, length, palette);
    const parts = <g transform={place(left, (height - THICKNESS) / 2)}>{drawn.art}</g>;
    const x = left + drawn.width;
    const leader = x < left + length - 3 && text?.height !== 0 && (
      <path
        d={`M${round(x + 3)} ${round(height / 2)}H${round(left + length)}`}
        stroke={palette.rule}
        stroke-width=".7"
        stroke-dasharray=".1 2.4"
      />
    );
    return {
      width,
      height,
      art: [ending(label, left - 5), leader, parts, ending(text, width - 1)],
    };
  });

  const body = column(rows, 2.5);
  const upright = (x: number): string => `M${round(x)} -2V${round(body.height + 2)}`;
  const markX = left + Math.max(0, mark?.value ?? 0) * unitOf(chart, length);
  const lines = (
    <g stroke={palette.ink} stroke-width=".8">
      <path d={upright(left)} />
      {mark && <path d={upright(markX)} stroke-dasharray="2 2.5" />}
    </g>
  );
  const note = paragraph(mark?.label ?? '', 200 * share, { fill: palette.muted, bold: true });
  const noteX = Math.max(0, Math.min(width - note.width, markX - note.width / 2));
  const key = keyOfBars(bars).map(([label, tone], at) =>
    row(
      [swatchBlock(at, tone, palette), paragraph(label, width - 50, { ...style, anchor: 'start' })],
      3,
    ),
  );
  const plot = column(
    [
      {
        width,
        height: note.height,
        art: <g transform={place(noteX, 0)}>{note.art}</g>,
      },
      { ...body, art: [body.art, lines] },
    ],
    3,
  );
  const whole = column([plot, flow(key, width - 4, 10)], 8);
  return centered(whole, width, whole.height + 6);
}
