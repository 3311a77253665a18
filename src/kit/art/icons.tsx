import type { JSX } from 'preact';
import { hueOf, type Hue, type Tone } from '../engine/tones.ts';
import { Canvas, inlineStyle, place, polar, starPath, through, type Block } from './canvas.tsx';
import { SITE_PALETTE, type Palette } from './palette.ts';
import { say } from './words/index.ts';

const RAYS = Array.from({ length: 8 }, (_, at) =>
  through([polar(4.1, at * 45), polar(5.3, at * 45)]),
).join('');

/** Each has its own silhouette, so that none depends on its color. */
const ICONS: Record<Hue, { solid?: string; line?: string }> = {
  sun: { line: `M0-2.3a2.3 2.3 0 0 0 0 4.6 2.3 2.3 0 0 0 0-4.6${RAYS}` },
  moon: { solid: 'M.6-5.3A5.3 5.3 0 1 0 5.2 1.6 4.3 4.3 0 0 1 .6-5.3z' },
  critical: {
    solid:
      'M-1-5.8Q-.1-.5 4.2.4-.1 1.3-1 6-1.9 1.3-6 .4-1.9-.5-1-5.8zM3.6-6Q4-4 6-3.6 4-3.2 3.6-1.2 3.2-3.2 1.2-3.6 3.2-4 3.6-6z',
  },
  good: { solid: 'M-5.3.6-3.7-1-1.6 1.2 3.7-4.4 5.3-2.8-1.6 4.4z' },
  bad: { solid: 'M-4.6-3-3-4.6 0-1.6 3-4.6 4.6-3 1.6 0 4.6 3 3 4.6 0 1.6-3 4.6-4.6 3-1.6 0z' },
  plain: { solid: 'M0-2.6a2.6 2.6 0 0 0 0 5.2 2.6 2.6 0 0 0 0-5.2z' },
};

export function iconBlock(tone: Tone, color: string): Block {
  const { solid, line } = ICONS[hueOf(tone)];
  const art = (
    <g transform={place(6, 6)}>
      {solid && <path d={solid} fill={color} />}
      {line && <path d={line} fill="none" stroke={color} stroke-width="1.2" />}
    </g>
  );
  return { width: 12, height: 12, art };
}

/** It always stands beside its word, so screen readers pass over it. */
export function ToneIcon(props: { tone: Tone; palette?: Palette; class?: string }): JSX.Element {
  const block = iconBlock(props.tone, (props.palette ?? SITE_PALETTE).tones[props.tone].text);
  return <Canvas block={block} class={props.class} style={inlineStyle(block, 1, 0.15)} />;
}

export function starsBlock(count: number, of: number, { tones }: Palette): Block {
  const length = Math.max(count, of, 1);
  const art = Array.from({ length }, (_, at) => (
    <path
      d={starPath(5, 5.6, 2.5)}
      transform={place(6 + at * 12, 6.5)}
      fill={at < count ? tones.sun.fill : 'none'}
      stroke={tones.sun.text}
      stroke-width=".7"
    />
  ));
  return { width: length * 12, height: 12, art };
}

export function spokenStars(count: number, of: number): string {
  return of > count ? say('starsOf', { count, of }) : say('stars', { count });
}

interface StarsProps {
  count: number;
  /** Hollow stars make up this number. */
  of?: number;
  palette?: Palette;
  class?: string;
}

export function Stars({ count, of = count, palette, ...rest }: StarsProps): JSX.Element {
  const block = starsBlock(count, of, palette ?? SITE_PALETTE);
  const style = inlineStyle(block, 1, 0.13);
  return <Canvas block={block} label={spokenStars(count, of)} style={style} {...rest} />;
}
