import type { Tally, Telling } from '../engine/telling.ts';
import type { Tone } from '../engine/tones.ts';
import { round, type Block } from './canvas.tsx';
import { iconBlock } from './icons.tsx';
import { centered, column, flow, row, scaled } from './layout.tsx';
import type { Palette } from './palette.ts';
import { paragraph } from './text.tsx';
import { say } from './words/index.ts';

const NOTCH = 4;

/** A ribbon with notched ends. */
function banner(text: string, tone: Tone, room: number, palette: Palette): Block {
  const shades = palette.tones[tone];
  const words = paragraph(text, room - 32, { fill: palette.ink, size: 9.5, bold: true });
  const content = row(tone === 'plain' ? [words] : [iconBlock(tone, shades.text), words], 3);
  const { width, height, art } = centered(content, content.width + 17, content.height + 7);
  const [across, half] = [round(width), round(height / 2)];
  const outline = `M0 0h${across}l${-NOTCH} ${half} ${NOTCH} ${half}H0l${NOTCH} ${-half}z`;
  const ribbon = <path d={outline} fill={shades.tint} stroke={shades.text} stroke-width=".9" />;
  return { width, height, art: [ribbon, art] };
}

/** The counts that one thing went through. */
interface Course {
  label: string;
  of?: string;
  tone?: Tone;
  counts: number[];
}

/** A token that is spent and then won back reads as one line: 2 → 1 → 2. */
function coursesOf(tallies: Tally[]): Course[] {
  const courses: Course[] = [];
  for (const { label, of, tone, from, to } of tallies) {
    const earlier = of === undefined ? undefined : courses.findLast((it) => it.of === of);
    if (earlier?.counts.length === 2 && earlier.counts[1] === from) earlier.counts.push(to);
    else courses.push({ label, of, tone, counts: [from, to] });
  }
  return courses;
}

function courseBlock({ label, tone, counts }: Course, room: number, palette: Palette): Block {
  const fill = tone ? palette.tones[tone].text : palette.ink;
  const style = { fill, size: 9, bold: true };
  const art = <path d="M.5 3h7M5 .7 7.5 3 5 5.3" fill="none" stroke={fill} stroke-width=".9" />;
  const [first, ...later] = counts.map((it) => String(it).replace('-', '−'));
  const steps = row(
    later.flatMap((it) => [{ width: 8, height: 6, art }, paragraph(it, 40, style)]),
    2,
  );
  const name = paragraph(`${label} ${first}`, room - steps.width - 13, { ...style, anchor: 'end' });
  const icon = tone && tone !== 'plain' ? [scaled(iconBlock(tone, fill), 0.75)] : [];
  return row([...icon, name, steps], 2);
}

/** The sum, the outcome and the tallies: in a column if `room` is narrow, else side by side. */
export function verdictBlock(telling: Telling, room: number, palette: Palette): Block {
  const { sum, against, outcome, tallies } = telling;
  const target = against && (sum ? say('against', { against }) : against);
  const reckoning = column(
    [
      paragraph(sum ?? '', room, { fill: palette.ink, size: 12, bold: true }),
      paragraph(target ?? '', room, { fill: palette.muted, size: 9.5 }),
    ],
    0,
  );
  const ribbon = outcome && banner(outcome.text, outcome.tone, room, palette);
  const counts = flow(
    coursesOf(tallies).map((it) => courseBlock(it, room, palette)),
    room,
    8,
  );
  const parts = [reckoning, ribbon, counts].filter((it): it is Block => Boolean(it?.height));
  return room < 200 ? column(parts, 5) : flow(parts, room, 10);
}
