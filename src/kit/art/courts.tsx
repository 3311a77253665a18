import type { JSX } from 'preact';
import type { CardColors } from './palette.ts';

export type Court = 'J' | 'Q' | 'K';
type Paint = 'face' | 'gold' | 'robe' | 'trim' | 'none';
type Layers = [paint: Paint, path: string][];

const ROBE = 'M-17 0C-17-7-12-9.5-5-11H5C12-9.5 17-7 17 0z';
const HEAD = 'M-4.6-22v5.5a4.6 5.2 0 0 0 9.2 0V-22z';
const EYES = 'M-2.8-18.4h1.4M1.4-18.4h1.4M.1-18l.6 2.2h-.9';

/** The upper half of each figure, back to front, with the middle of the card at the origin. */
const COURTS: Record<Court, Layers> = {
  K: [
    ['robe', ROBE],
    ['gold', 'M-10-9.6-5-11H5L10-9.6 5 0H-5z'],
    ['face', 'M-5.5-22C-8-18-6-16-8-13q2 2 4 0h8q2 2 4 0C6-16 8-18 5.5-22z'],
    ['face', HEAD],
    ['face', 'M-4.6-16Q-5.5-8 0-4.5 5.5-8 4.6-16 2.5-13.5 0-15-2.5-13.5-4.6-16z'],
    ['gold', 'M-5.8-21.5-8-29.5-3.5-26 0-31 3.5-26 8-29.5 5.8-21.5z'],
    ['trim', 'M-6.3-23.5H6.3L5.8-21.3H-5.8z'],
    ['face', 'M13.6-11V-27L15.2-30.5 16.8-27V-11z'],
    ['gold', 'M11-11.5h8.4v2h-3.1v6h-2.2v-6H11z'],
    ['none', `${EYES}M-1-12.6h2M0-10.5v3M15.2-26v12`],
  ],
  Q: [
    ['robe', ROBE],
    ['trim', 'M-5-23C-9.5-19-6.5-14-10.5-8.5Q-7-5.5-3-9H3Q7-5.5 10.5-8.5C6.5-14 9.5-19 5-23z'],
    ['gold', 'M-7.5-8 0-11 7.5-8 2.5 0h-5z'],
    ['face', 'M-2-13v2.5L-5-8.8Q0-2 5-8.8L2-10.5V-13z'],
    ['face', 'M0-22.5Q-1.5-20-4.4-19.5C-4.8-14.5-2.5-11.8 0-11.8S4.8-14.5 4.4-19.5Q1.5-20 0-22.5z'],
    ['gold', 'M-5.2-22-7-27.5Q-2.5-24 0-29.5 2.5-24 7-27.5L5.2-22Q0-24-5.2-22z'],
    ['none', `${EYES}M-1-14q1 .6 2 0M14.5-6Q16-13 15-20M15.4-13q2.5-1 3-4`],
    [
      'trim',
      'M15-19.5C11-20 11-24 11.5-26.5L13.6-24.8 15-28 16.4-24.8 18.5-26.5C19-24 19-20 15-19.5z',
    ],
  ],
  J: [
    ['robe', ROBE],
    ['gold', 'M-10.5-9.3-6-10.8 5 0H-1.5z'],
    ['gold', 'M-5.5-22Q-8.5-16-7-12.5H7Q8.5-16 5.5-22z'],
    ['face', 'M-4-12.5-6.5-9-2-7 0-9.5 2-7 6.5-9 4-12.5z'],
    ['face', HEAD],
    ['face', 'M1-25Q1.5-32 10-31 8-25.5 1-25z'],
    ['trim', 'M-5.5-20.5C-12-24-6-28.5 1-27.5S10-23 5.5-21.5z'],
    ['none', `${EYES}M-1.2-13.9q1.2.6 2.4 0M14.5-6V-30`],
    ['gold', 'M14.5-25.5Q17-25.5 18.5-28 21.5-23.5 18.5-19 17-21.5 14.5-21.5z'],
  ],
};

/** A jester's cap, about 36 across. */
const CAP: Layers = [
  ['robe', 'M-6-2C-7-10-5-17 3-20 1.5-14 6.5-10 6-2z'],
  ['trim', 'M-8 0C-9-6-12-8-16-4-16-16-2-15 0-2 2-15 16-16 16-4 12-8 9-6 8 0z'],
  ['gold', 'M-8.5-2.5Q0-5 8.5-2.5V1Q0-1.5-8.5 1z'],
  ['gold', 'M-16-4a2 2 0 1 0 .1 0zM16-4a2 2 0 1 0 .1 0zM4.5-22.5a2 2 0 1 0 .1 0z'],
];

const JESTER: Layers = [
  ['trim', 'M-5 8-14 15-7 15.5-7.5 22-2.5 18 0 25 2.5 18 7.5 22 7 15.5 14 15 5 8z'],
  ['face', 'M-7-1V5a7 8 0 0 0 14 0V-1z'],
  ['none', 'M-4.5 3.5q1.3-1.5 2.6 0M1.9 3.5q1.3-1.5 2.6 0M-3.8 7.2Q0 11.5 3.8 7.2'],
  ...CAP,
];

function Painted(props: { layers: Layers; red: boolean; colors: CardColors }): JSX.Element {
  const { face, gold, back, redFill, black } = props.colors;
  const [robe, trim] = props.red ? [redFill, back] : [back, redFill];
  const paints = { face, gold, robe, trim, none: 'none' };
  return (
    <g stroke={black} stroke-width=".6">
      {props.layers.map(([paint, path]) => (
        <path d={path} fill={paints[paint]} />
      ))}
    </g>
  );
}

export function CourtFigure(props: { rank: Court; red: boolean; colors: CardColors }): JSX.Element {
  return <Painted layers={COURTS[props.rank]} red={props.red} colors={props.colors} />;
}

export function Jester({
  capOnly,
  colors,
}: {
  capOnly?: boolean;
  colors: CardColors;
}): JSX.Element {
  return <Painted layers={capOnly ? CAP : JESTER} red={false} colors={colors} />;
}
