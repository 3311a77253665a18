import { createContext, type JSX } from 'preact';
import { round, type Block } from './canvas.tsx';
import { oneLine, textWidth, wrapText } from './measure.ts';
import type { FontRuns } from './picture.ts';

/** Print names the one font of each run, or Typst would reach for a system font. */
export const Fonts = createContext<FontRuns | undefined>(undefined);

const FAMILIES = "'Source Sans 3','Source Serif 4',sans-serif";

export interface TextStyle {
  fill: string;
  /** The default, 8, is the smallest that prints well. */
  size?: number;
  bold?: boolean;
  anchor?: 'start' | 'middle' | 'end';
}

function quoted(family: string): string {
  return family.includes("'") ? `"${family}"` : `'${family}'`;
}

/** One line. `y` is its middle, not its baseline. */
export function Text(props: TextStyle & { x: number; y: number; text: string }): JSX.Element {
  const { x, y, fill, size = 8, bold, anchor = 'middle' } = props;
  const text = oneLine(props.text);
  return (
    <Fonts.Consumer>
      {(runsOf) => {
        const runs = runsOf?.(text) ?? [];
        return (
          <text
            x={round(x)}
            y={round(y + size * 0.33)}
            fill={fill}
            font-family={runs[0] ? quoted(runs[0].family) : FAMILIES}
            font-size={size}
            font-weight={bold ? 700 : 400}
            text-anchor={anchor}
          >
            {runs.length > 1
              ? runs.map((run) => <tspan font-family={quoted(run.family)}>{run.text}</tspan>)
              : text}
          </text>
        );
      }}
    </Fonts.Consumer>
  );
}

/** A text wrapped to at most `room` wide. */
export function paragraph(text: string, room: number, style: TextStyle): Block {
  const { size = 8, anchor = 'middle' } = style;
  const lines = wrapText(text, size, room);
  const width = Math.max(0, ...lines.map((line) => textWidth(line, size)));
  const x = { start: 0, middle: width / 2, end: width }[anchor];
  const leading = size * 1.15;
  const art = lines.map((line, at) => (
    <Text {...style} x={x} y={(at + 0.5) * leading} text={line} />
  ));
  return { width, height: lines.length * leading, art };
}
