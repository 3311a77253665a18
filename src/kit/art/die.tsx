import type { JSX } from 'preact';
import type { ShownDie } from '../engine/telling.ts';
import { Canvas, place, polar, through, type Block } from './canvas.tsx';
import { SITE_PALETTE, type Palette } from './palette.ts';
import { Text } from './text.tsx';
import { say } from './words/index.ts';

interface Solid {
  outline: string;
  /** The face that is read. */
  face: string;
  edges: string;
  /** How far below the center the number sits. */
  drop: number;
}

function polygon(corners: number, radius: number): string {
  const points = Array.from({ length: corners }, (_, at) => polar(radius, (at * 360) / corners));
  return `${through(points)}z`;
}

const CUBE: Solid = {
  outline: 'M-11-15h22q4 0 4 4v22q0 4-4 4h-22q-4 0-4-4v-22q0-4 4-4z',
  face: 'M-9-11.5h18q2.5 0 2.5 2.5v18q0 2.5-2.5 2.5h-18q-2.5 0-2.5-2.5v-18q0-2.5 2.5-2.5z',
  edges: '',
  drop: 0,
};

const SOLIDS: Record<number, Solid> = {
  4: {
    outline: 'M0-17 18 15H-18z',
    face: 'M0-11 13 12H-13z',
    edges: 'M0-17v6M18 15l-5-3M-18 15l5-3',
    drop: 4,
  },
  8: { outline: polygon(6, 18), face: 'M0-18 15.6 9H-15.6z', edges: '', drop: 1 },
  10: {
    outline: 'M0-18 17.5-3V5L0 18-17.5 5V-3z',
    face: 'M0-18 11.5 6 0 12.5-11.5 6z',
    edges: 'M11.5 6l6-1M-11.5 6l-6-1M0 12.5V18',
    drop: 2,
  },
  12: {
    outline: polygon(10, 18),
    face: polygon(5, 12.5),
    edges: [0, 72, 144, 216, 288].map((it) => through([polar(12.5, it), polar(18, it)])).join(''),
    drop: 0.5,
  },
  20: {
    outline: polygon(6, 18.5),
    face: 'M0-13.5 13 8.5H-13z',
    edges: 'M0-18.5v5L16-9.2 13 8.5l3 .7M13 8.5 0 18.5-13 8.5l-3 .7M-13 8.5-16-9.2 0-13.5',
    drop: 2.2,
  },
};

const DIE_SIZE = 38;

export function dieBlock({ sides, value, tone = 'plain' }: ShownDie, palette: Palette): Block {
  const { outline, face, edges, drop } = SOLIDS[sides] ?? CUBE;
  const { tint, text } = palette.tones[tone];
  const size = sides === 20 || value > 99 ? 11 : 13;
  const art = (
    <g transform={place(DIE_SIZE / 2, DIE_SIZE / 2)}>
      <path d={outline} fill={tint} />
      <path d={face} fill={palette.paper} stroke={text} stroke-width=".6" />
      {edges && <path d={edges} fill="none" stroke={text} stroke-width=".6" />}
      <path d={outline} fill="none" stroke={text} stroke-width="1.2" />
      <Text x={0} y={drop} text={String(value)} size={size} bold fill={palette.ink} />
    </g>
  );
  return { width: DIE_SIZE, height: DIE_SIZE, art };
}

export function spokenDie({ sides, value, name = '' }: ShownDie): string {
  return say('die', { name, named: name !== '', sides, value });
}

export function Die(props: ShownDie & { palette?: Palette; class?: string }): JSX.Element {
  const block = dieBlock(props, props.palette ?? SITE_PALETTE);
  return <Canvas block={block} label={spokenDie(props)} class={props.class} />;
}
