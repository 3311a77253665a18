import type { JSX } from 'preact';
import type { OwnCard } from '../engine/cards.ts';
import { place } from './canvas.tsx';
import type { CardColors } from './palette.ts';
import { paragraph, Text } from './text.tsx';

const ROOM = { width: 40, height: 42 };

/** The face of a card from a game's own deck: its name, and its index. A small one has only one. */
export function ownFace({ name, index }: OwnCard, colors: CardColors, small: boolean): JSX.Element {
  const fill = colors.black;
  if (small)
    return <Text x={0} y={0} text={index ?? [...name][0] ?? ''} size={28} bold fill={fill} />;
  const words = paragraph(name, ROOM.width / 0.9, { fill, size: 11, bold: true });
  const scale = Math.min(1, ROOM.width / words.width, ROOM.height / words.height);
  return (
    <>
      <rect x="-21.5" y="-31.5" width="43" height="63" rx="2" fill="none" stroke={colors.gold} />
      {index && <Text x={-19} y={-25} text={index} size={10} bold anchor="start" fill={fill} />}
      <g transform={place((-words.width * scale) / 2, (-words.height * scale) / 2, scale)}>
        {words.art}
      </g>
    </>
  );
}
