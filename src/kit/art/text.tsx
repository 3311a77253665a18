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

const LEAD = { start: 0, middle: 0.5, end: 1 };

type TextProps = TextStyle & { x: number; y: number; text: string };

function run(
  { x, y, text, fill, size = 8, bold, anchor = 'middle' }: TextProps,
  family: string,
): JSX.Element {
  return (
    <text
      x={round(x)}
      y={round(y + size * 0.33)}
      fill={fill}
      font-family={family}
      font-size={size}
      font-weight={bold ? 700 : 400}
      text-anchor={anchor}
    >
      {text}
    </text>
  );
}

/**
 * Typst tries each font of a `text` element on all of its characters, tspans included, and fills
 * the gaps from system fonts. So each run gets an element of its own, in a slot as wide as its
 * estimate.
 */
function runs(props: TextProps, runsOf: FontRuns): JSX.Element[] {
  const { text, size = 8, anchor = 'middle' } = props;
  let left = props.x - textWidth(text, size) * LEAD[anchor];
  return runsOf(text).flatMap((it) => {
    const words = it.text.trim();
    const indent = textWidth(it.text.slice(0, it.text.indexOf(words)), size);
    const x = left + indent + textWidth(words, size) * LEAD[anchor];
    left += textWidth(it.text, size);
    return words ? run({ ...props, x, text: words }, quoted(it.family)) : [];
  });
}

/** One line. `y` is its middle, not its baseline. */
export function Text(props: TextProps): JSX.Element {
  const line = { ...props, text: oneLine(props.text) };
  return (
    <Fonts.Consumer>
      {(runsOf) => (runsOf ? runs(line, runsOf) : run(line, FAMILIES))}
    </Fonts.Consumer>
  );
}

/** A text wrapped to at most `room` wide. */
export function paragraph(text: string, room: number, style: TextStyle): Block {
  const { size = 8, anchor = 'middle' } = style;
  const lines = wrapText(text, size, room);
  const width = Math.max(0, ...lines.map((line) => textWidth(line, size)));
  const x = width * LEAD[anchor];
  const leading = size * 1.15;
  const art = lines.map((line, at) => (
    <Text {...style} x={x} y={(at + 0.5) * leading} text={line} />
  ));
  return { width, height: lines.length * leading, art };
}
