import type { Tally, Telling, Tone } from '../engine/telling.ts';
import { round, type Block } from './canvas.tsx';
import { iconBlock } from './icons.tsx';
import { centered, column, flow, row, scaled } from './layout.tsx';
import type { Palette } from './palette.ts';
import { paragraph } from './text.tsx';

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

function tallyBlock({ label, from, to, tone }: Tally, room: number, palette: Palette): Block {
  const fill = tone ? palette.tones[tone].text : palette.ink;
  const arrow = <path d="M.5 3h7M5 .7 7.5 3 5 5.3" fill="none" stroke={fill} stroke-width=".9" />;
  const signed = (count: number): string => String(count).replace('-', '−');
  const after = paragraph(signed(to), 40, { fill, size: 9, bold: true, anchor: 'start' });
  const before = `${label} ${signed(from)}`;
  const parts = [
    ...(tone && tone !== 'plain' ? [scaled(iconBlock(tone, fill), 0.75)] : []),
    paragraph(before, room - after.width - 24, { fill, size: 9, bold: true, anchor: 'end' }),
    { width: 8, height: 6, art: arrow },
    after,
  ];
  return row(parts, 2);
}

/** The sum, the outcome and the tallies: in a column if `room` is narrow, else side by side. */
export function verdictBlock(telling: Telling, room: number, palette: Palette): Block {
  const { sum, against, outcome, tallies } = telling;
  const target = against && (sum ? `against ${against}` : against);
  const reckoning = column(
    [
      paragraph(sum ?? '', room, { fill: palette.ink, size: 12, bold: true }),
      paragraph(target ?? '', room, { fill: palette.muted, size: 8.5 }),
    ],
    0,
  );
  const ribbon = outcome && banner(outcome.text, outcome.tone, room, palette);
  const counts = flow(
    tallies.map((it) => tallyBlock(it, room, palette)),
    room,
    8,
  );
  const parts = [reckoning, ribbon, counts].filter((it): it is Block => Boolean(it?.height));
  return room < 200 ? column(parts, 5) : flow(parts, room, 10);
}
