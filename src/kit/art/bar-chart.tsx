import type { JSX } from 'preact';
import { place, round, through, type Block } from './canvas.tsx';
import type { Bar, DrawingOf } from './drawing.ts';
import { centered, column, flow, MOST_WIDTH, row } from './layout.tsx';
import type { Palette, Shades } from './palette.ts';
import { paragraph } from './text.tsx';

const THICKNESS = 11;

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

function segment(width: number, pattern: number, shades: Shades): JSX.Element {
  const size = { width: round(width), height: THICKNESS };
  const lines = PATTERNS[pattern % PATTERNS.length]?.(width);
  return (
    <g stroke={shades.text} stroke-width=".6">
      <rect {...size} fill={shades.wash} />
      {lines && <path d={lines} stroke={shades.fill} stroke-width=".5" />}
    </g>
  );
}

function totalOf(bar: Bar): number {
  return bar.parts.reduce((sum, it) => sum + Math.max(0, it.value), 0);
}

export function barChartBlock({ bars, most, mark }: DrawingOf<'bars'>, palette: Palette): Block {
  const style = { fill: palette.ink, size: 8.5 };
  const labels = bars.map((it) => paragraph(it.label, 112, { ...style, anchor: 'end' }));
  const texts = bars.map((it) =>
    paragraph(it.text ?? '', 70, { ...style, bold: true, anchor: 'end' }),
  );
  const left = Math.max(0, ...labels.map((it) => it.width)) + 6;
  const length = MOST_WIDTH - left - Math.max(0, ...texts.map((it) => it.width)) - 6;
  const unit = length / (Math.max(most, mark?.value ?? 0, ...bars.map(totalOf)) || 1);

  const stacked = bars.some((it) => it.parts.length > 1);
  const kinds = [...new Map(bars.flatMap((bar) => bar.parts.map((it) => [it.label, it.tone])))];
  // A lone bar is hatched, or it would be an empty box when saving ink.
  const patternOf = (label: string): number =>
    stacked ? kinds.findIndex(([it]) => it === label) : 1;

  const rows = bars.map((bar, at): Block => {
    const [label, text] = [labels[at], texts[at]];
    const height = Math.max(THICKNESS, label?.height ?? 0, text?.height ?? 0);
    const ending = (block: Block | undefined, x: number): JSX.Element | undefined =>
      block && <g transform={place(x - block.width, (height - block.height) / 2)}>{block.art}</g>;
    let x = left;
    const parts = bar.parts
      .filter((it) => it.value > 0)
      .map((part) => {
        const transform = place(x, (height - THICKNESS) / 2);
        x += part.value * unit;
        const shades = palette.tones[part.tone];
        return (
          <g transform={transform}>{segment(part.value * unit, patternOf(part.label), shades)}</g>
        );
      });
    const leader = x < left + length - 3 && text?.height !== 0 && (
      <path
        d={`M${round(x + 3)} ${round(height / 2)}H${round(left + length)}`}
        stroke={palette.rule}
        stroke-width=".7"
        stroke-dasharray=".1 2.4"
      />
    );
    return {
      width: MOST_WIDTH,
      height,
      art: [ending(label, left - 5), leader, parts, ending(text, MOST_WIDTH - 1)],
    };
  });

  const body = column(rows, 2.5);
  const upright = (x: number): string => `M${round(x)} -2V${round(body.height + 2)}`;
  const markX = left + Math.max(0, mark?.value ?? 0) * unit;
  const lines = (
    <g stroke={palette.ink} stroke-width=".8">
      <path d={upright(left)} />
      {mark && <path d={upright(markX)} stroke-dasharray="2 2.5" />}
    </g>
  );
  const note = paragraph(mark?.label ?? '', 200, { fill: palette.muted, bold: true });
  const noteX = Math.max(0, Math.min(MOST_WIDTH - note.width, markX - note.width / 2));
  const key = (stacked ? kinds : []).map(([label, tone], at) => {
    const swatch = { width: 14, height: THICKNESS, art: segment(14, at, palette.tones[tone]) };
    return row([swatch, paragraph(label, 250, { ...style, anchor: 'start' })], 3);
  });
  const chart = column(
    [
      {
        width: MOST_WIDTH,
        height: note.height,
        art: <g transform={place(noteX, 0)}>{note.art}</g>,
      },
      { ...body, art: [body.art, lines] },
    ],
    3,
  );
  const whole = column([chart, flow(key, MOST_WIDTH - 4, 10)], 8);
  return centered(whole, MOST_WIDTH, whole.height + 6);
}
