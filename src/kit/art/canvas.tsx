import type { ComponentChildren, JSX } from 'preact';

/** Something laid out: its size, and its SVG with the top left corner at the origin. */
export interface Block {
  width: number;
  height: number;
  art: ComponentChildren;
}

/** Two decimals are finer than any printer, and keep the markup short. */
export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function place(x: number, y: number, scale = 1, turn = 0): string {
  const turned = turn ? ` rotate(${round(turn)})` : '';
  const scaled = scale === 1 ? '' : ` scale(${round(scale)})`;
  return `translate(${round(x)} ${round(y)})${turned}${scaled}`;
}

/** A path through the points, left open. */
export function through(points: [x: number, y: number][]): string {
  return `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join(' ')}`;
}

/** The point at a distance from the origin, in degrees clockwise from straight up. */
export function polar(distance: number, degrees: number): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  return [distance * Math.sin(angle), -distance * Math.cos(angle)];
}

export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, at) =>
    polar(at % 2 ? inner : outer, (at * 180) / points),
  );
  return `${through(corners)}z`;
}

interface CanvasProps {
  block: Block;
  /** What a screen reader says. Without it, the picture is decoration. */
  label?: string;
  class?: string;
  style?: string;
  /** Fills its box by cropping, as a background does. */
  crop?: boolean;
}

export function Canvas({ block, label, crop, ...rest }: CanvasProps): JSX.Element {
  const [width, height] = [round(block.width), round(block.height)];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      preserveAspectRatio={crop ? 'xMidYMid slice' : undefined}
      stroke-linejoin="round"
      stroke-linecap="round"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      {...rest}
    >
      {block.art}
    </svg>
  );
}

/** Sizes a block that is 12 high to sit in a line of text. */
export function inlineStyle({ width, height }: Block, ems: number, drop: number): string {
  const size = `width:${round((ems * width) / height)}em;height:${ems}em`;
  return `display:inline-block;flex:none;${size};vertical-align:-${drop}em`;
}
