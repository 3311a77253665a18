import type { JSX } from 'preact';
import type { Rank, Suit } from '../engine/cards.ts';
import { place, round } from './canvas.tsx';
import type { CardColors } from './palette.ts';

/** Outlines about 10 across, centered on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-5C1.5-2.6 4.4-1.2 4.4 1.2 4.4 3.5 1.5 4 .5 2.2Q.6 4 1.7 5H-1.7Q-.6 4-.5 2.2C-1.5 4-4.4 3.5-4.4 1.2-4.4-1.2-1.5-2.6 0-5z',
  H: 'M0 4.7C-1.4 2.3-4.4.6-4.4-2-4.4-5-.8-5.3 0-2.4.8-5.3 4.4-5 4.4-2 4.4.6 1.4 2.3 0 4.7z',
  D: 'M0-5Q1.7-2.2 3.9 0 1.7 2.2 0 5-1.7 2.2-3.9 0-1.7-2.2 0-5z',
  C: 'M-1.2-.8A2.2 2.2 0 1 1 1.2-.8 2.2 2.2 0 1 1 .5 1.9Q.6 4 1.7 5H-1.7Q-.6 4-.5 1.9A2.2 2.2 0 1 1-1.2-.8z',
};

/** Pen strokes 12 high, centered on the origin. Cards need no font, so any renderer can draw them. */
const LETTERS: Record<Rank | 'O' | 'E' | 'R', string> = {
  A: 'M-4.2 6 0-6 4.2 6M-2.7 2.6h5.4',
  2: 'M-3.6-2.8C-3.6-7.2 3.6-7.2 3.6-2.6 3.6.6-3.6 2-3.6 6H3.8',
  3: 'M-3.4-6H3.3L-.6-1.3C5.2-1.8 5 6.2-.2 6.2Q-2.6 6.2-3.8 4.3',
  4: 'M2 6V-6L-4.2 2.8H4.4',
  5: 'M3.2-6H-2.8L-3.3-.6C0-3 3.8-1.2 3.8 2.2 3.8 6.8-2 7.2-3.7 4.4',
  6: 'M2.6-5.8C-1.5-7-3.8-3.5-3.8 2.2a3.8 4 0 0 0 7.6 0 3.8 3.7 0 0 0-7.6 0',
  7: 'M-3.8-6H3.8Q-.4 0-.8 6',
  8: 'M0-.7a3.1 2.7 0 0 1 0-5.4 3.1 2.7 0 0 1 0 5.4 3.7 3.4 0 0 0 0 6.8 3.7 3.4 0 0 0 0-6.8',
  9: 'M-2.6 5.8C1.5 7 3.8 3.5 3.8-2.2a3.8 4 0 0 0-7.6 0 3.8 3.7 0 0 0 7.6 0',
  10: 'M-5.6-4.8-4-6V6M-.3-3a2.8 3.1 0 0 1 5.6 0V3a2.8 3.1 0 0 1-5.6 0z',
  J: 'M0-6H4.2M2.4-6V2.8a3 3.3 0 0 1-6 0',
  Q: 'M-3.8-2.3a3.8 3.8 0 0 1 7.6 0V2.3a3.8 3.8 0 0 1-7.6 0zM.6 2.6 4.8 6.8',
  K: 'M-3.2-6V6M3.8-6-3.2 1.8M-.6-1 4 6',
  O: 'M-3.8-2.3a3.8 3.8 0 0 1 7.6 0V2.3a3.8 3.8 0 0 1-7.6 0z',
  E: 'M3.4-6H-3.2V6H3.4M-3.2 0H2.4',
  R: 'M-3.2 6V-6H.2a3.3 3.3 0 0 1 0 6.6H-3.2M.4.6 3.8 6',
};

export const JOKER_LETTERS = ['J', 'O', 'K', 'E', 'R'] as const;

interface Placed {
  x: number;
  y: number;
  scale: number;
}

function isRedSuit(suit: Suit): boolean {
  return suit === 'H' || suit === 'D';
}

export function suitColor(suit: Suit, colors: CardColors): string {
  return isRedSuit(suit) ? colors.red : colors.black;
}

export function Letter(props: Placed & { of: keyof typeof LETTERS; color: string }): JSX.Element {
  return (
    <path
      d={LETTERS[props.of]}
      transform={place(props.x, props.y, props.scale)}
      fill="none"
      stroke={props.color}
      stroke-width="2.2"
    />
  );
}

/** Red suits are outlined as well as filled, so that they can be hollow in black and white. */
export function Pip(
  props: Placed & { suit: Suit; colors: CardColors; turn?: number },
): JSX.Element {
  const { suit, colors, scale } = props;
  const red = isRedSuit(suit);
  return (
    <path
      d={SUIT_PATHS[suit]}
      transform={place(props.x, props.y, red ? scale * 0.94 : scale, props.turn)}
      fill={red ? colors.redFill : colors.black}
      stroke={red ? colors.red : undefined}
      stroke-width={red ? round(Math.min(1.1, 2.2 / scale)) : undefined}
    />
  );
}
