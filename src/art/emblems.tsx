import type { JSX } from 'preact';
import type { Card } from '../engine/cards.ts';
import { place, polar, starPath, through } from './canvas.tsx';
import type { Night } from './night.ts';
import { CardArt } from './playing-card.tsx';
import { Pip } from './signs.tsx';

export type Emblem = 'dagger' | 'compass';

/** An emblem is centered on the origin, and fits in this. */
export const EMBLEM = { width: 344, height: 280 };

interface Lit {
  night: Night;
}

function around(count: number, pathAt: (degrees: number, at: number) => string): string {
  return Array.from({ length: count }, (_, at) => pathAt((at * 360) / count, at)).join('');
}

function Halo({ night }: Lit): JSX.Element {
  const rays = around(72, (turn, at) => through([polar(60, turn), polar(at % 2 ? 96 : 105, turn)]));
  const beads = around(60, (turn) => `${through([polar(117, turn)])}h.01`);
  return (
    <g fill="none" stroke={night.gilt}>
      <circle r="122" fill={night.glow} stroke-width=".6" />
      <circle r="112" stroke-width="1.4" />
      <path d={rays} stroke-width=".5" opacity=".75" />
      <path d={beads} stroke-width="2.2" />
    </g>
  );
}

function Sun({ night }: Lit): JSX.Element {
  const flame = 'M-5-17C-7-25 1-26-1-35 7-28 2-24 5-17z';
  return (
    <g stroke={night.edge} stroke-width=".8">
      {[0, 1, 2, 3, 4, 5, 6, 7].map((at) => (
        <g transform={`rotate(${at * 45})`}>
          <path d={flame} transform="rotate(22.5)" fill={night.bronze} />
          <path d="M-5-17 0-39 5-17z" fill={night.gold} />
        </g>
      ))}
      <circle r="20" fill={night.gold} />
      <circle r="17" fill="none" stroke-width=".4" />
      <path
        d="M-11-3q3.5-4 7 0M4-3q3.5-4 7 0M1-3l1.5 7H-1M-5.5 8.5q5.5 4.5 11 0"
        fill="none"
        stroke-width="1"
      />
    </g>
  );
}

function Moon({ night }: Lit): JSX.Element {
  const profile = 'C2 25 9 18 9 12L6.5 10.5 8.5 8.5 8 6 3 4.5 9-5C10-15 3-26-14-28z';
  return (
    <g stroke={night.edge} stroke-width=".8">
      <circle
        r="31"
        fill={night.sky}
        stroke={night.lineArt ? night.edge : night.moon}
        stroke-width=".6"
      />
      <path d={`M-14-28A31.3 31.3 0 1 1-14 28${profile}`} fill={night.moon} />
      <path
        d="M12.5-5q3.5 3.5 7 0M12-9.5q4-2.5 8 0M8.5 8.5q3.5 2 6-.5"
        fill="none"
        stroke-width="1"
      />
      <path d={starPath(4, 8, 2)} transform={place(-13, -3)} fill={night.ink} stroke="none" />
    </g>
  );
}

const BLADE = 'M-11-84-9.5 40Q-9 100 0 138 9 100 9.5 40L11-84z';

function Blade({ night }: Lit): JSX.Element {
  return (
    <g stroke={night.edge}>
      <path d={BLADE} fill={night.card.face} />
      <path d="M0-84V138Q9 100 9.5 40L11-84z" fill={night.steel} stroke-width=".5" />
    </g>
  );
}

function Hilt({ night }: Lit): JSX.Element {
  const arm = 'M0-92C14-92 26-86 35-96 39-101 46-97 44-91 39-78 18-80 8-80L0-70z';
  return (
    <g stroke={night.edge} stroke-width=".9">
      <path
        d="M-5-124Q-8-108-6-90H6Q8-108 5-124z"
        fill={night.lineArt ? night.sky : night.card.red}
      />
      <path d="M-6-116l11-4M-6.5-110l12.5-4M-7-104l13.5-4M-6.5-98l13-4" stroke-width=".7" />
      <path d="M-7.5-96h15v5h-15zM-6.5-126h13v4h-13z" fill={night.gold} />
      <path d={arm} fill={night.bronze} />
      <path d={arm} fill={night.gold} transform="scale(-1 1)" />
      <path d="M0-94 7.5-84 0-74-7.5-84z" fill={night.moon} />
      <circle cy="-132" r="8" fill={night.gold} />
      <circle cy="-132" r="4" fill={night.moon} stroke-width=".6" />
    </g>
  );
}

/** Back to front: red cards on the sun's side and black on the moon's. */
const FAN: [Card, turn: number][] = [
  ['JD', -50],
  ['JC', 50],
  ['QH', -26],
  ['KS', 26],
  ['AH', 0],
];

function DaggerAndCards({ night }: Lit): JSX.Element {
  return (
    <>
      <Halo night={night} />
      <g transform={place(-132, -72, 0.98)}>
        <Sun night={night} />
      </g>
      <g transform={place(132, -72, 1.05)}>
        <Moon night={night} />
      </g>
      {FAN.map(([card, turn]) => (
        <g transform={`${place(0, 118, 1, turn)} ${place(0, -108, 1.6)}`}>
          <CardArt card={card} colors={night.card} />
        </g>
      ))}
      <Blade night={night} />
      {/* The blade goes in above the heart and out below it, so that strip is drawn over it. */}
      <path d="M-14-15H14V35H-14z" fill={night.card.face} />
      <g transform={place(0, 10)}>
        <Pip suit="H" colors={night.card} x={0} y={0} scale={4} />
      </g>
      <path
        d="M-14.5-14Q0-16.5 14.5-14M-13.5 34Q0 36.5 13.5 34"
        fill="none"
        stroke={night.edge}
        stroke-width="1.3"
      />
      <Hilt night={night} />
    </>
  );
}

function rosePoints(
  count: number,
  start: number,
  reach: number,
  waist: number,
  side: number,
): string {
  return around(count, (turn) => {
    const tip = polar(reach, turn + start);
    return `${through([[0, 0], tip, polar(waist, turn + start + side * 45)])}z`;
  });
}

function Compass({ night }: Lit): JSX.Element {
  const { gold, bronze, moon, steel, card, edge, lineArt } = night;
  const tiers: [count: number, start: number, reach: number, waist: number, string, string][] = [
    [8, 22.5, 74, 20, steel, moon],
    [4, 45, 100, 24, card.face, moon],
    [4, 0, 138, 27, gold, bronze],
  ];
  return (
    <>
      <Halo night={night} />
      <circle r="60" fill={night.sky} stroke={night.gilt} />
      {tiers.map(([count, start, reach, waist, light, shade]) => (
        <g stroke={edge} stroke-width=".8">
          <path d={rosePoints(count, start, reach, waist, -1)} fill={light} />
          <path d={rosePoints(count, start, reach, waist, 1)} fill={lineArt ? light : shade} />
        </g>
      ))}
      <circle r="12" fill={gold} stroke={edge} />
      <circle r="6.5" fill={moon} stroke={edge} stroke-width=".6" />
    </>
  );
}

export function EmblemArt({ emblem, night }: Lit & { emblem: Emblem }): JSX.Element {
  return emblem === 'dagger' ? <DaggerAndCards night={night} /> : <Compass night={night} />;
}
