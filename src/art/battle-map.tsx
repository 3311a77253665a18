import { isRed, type Card } from '../engine/cards.ts';
import { place, round, type Block } from './canvas.tsx';
import type { DrawingOf } from './drawing.ts';
import { cardIndexBlock } from './inline-card.tsx';
import { centered, column, MOST_WIDTH, row, scaled } from './layout.tsx';
import { oneLine, textWidth, wrapText } from './measure.ts';
import type { Palette } from './palette.ts';
import { paragraph } from './text.tsx';

type Square = DrawingOf<'map'>['squares'][number];

const GAP = 2.5;
const PADDING = 2;

function fits(text: string, room: number): boolean {
  const words = oneLine(text).split(' ');
  return words.every((it) => textWidth(it, 8) <= room) && wrapText(text, 8, room).length <= 4;
}

function tokenBlock(token: string, room: number, { accent }: Palette): Block {
  const name = paragraph(token, room - 4, { fill: accent.on, bold: true });
  const { width, height, art } = centered(name, Math.max(13, name.width + 4), name.height + 3.8);
  const disc = <rect width={round(width)} height={round(height)} rx="6.5" fill={accent.fill} />;
  return { width, height, art: [disc, art] };
}

function tile(
  card: Card,
  content: Block,
  size: { width: number; height: number },
  palette: Palette,
): Block {
  const { face, edge, red } = palette.card;
  const art = [
    <rect
      width={round(size.width)}
      height={round(size.height)}
      rx="3"
      fill={face}
      stroke={isRed(card) ? red : edge}
      stroke-width=".6"
    />,
    <g transform={place((size.width - content.width) / 2, 3)}>{content.art}</g>,
  ];
  return { ...size, art };
}

function keyBlock(texts: string[], { ink }: Palette): Block {
  const style = { fill: ink, anchor: 'start' } as const;
  const entries = texts.map((text, at) => paragraph(`(${at + 1}) ${text}`, 142, style));
  const half = Math.ceil(entries.length / 2);
  const halves = [entries.slice(0, half), entries.slice(half)];
  return row(
    halves.map((it) => column(it, 2, 0)),
    10,
    0,
  );
}

/** A text too long for its square becomes a number, which a key under the map explains. */
export function battleMapBlock({ columns, squares }: DrawingOf<'map'>, palette: Palette): Block {
  const across = Math.max(1, columns);
  const width = Math.min(62, (MOST_WIDTH - 2 - GAP * (across - 1)) / across);
  const room = width - 2 * PADDING;
  const texts = [...new Set(squares.map((it) => it.text))].filter(Boolean);
  const keyed = texts.every((it) => fits(it, room)) ? [] : texts;
  const indexOf = (card: Card): Block => {
    const index = cardIndexBlock(card, palette);
    return scaled(index, Math.min(1.4, room / index.width));
  };
  const contentOf = ({ card, text, token }: Square): Block => {
    const words = keyed.includes(text) ? `(${keyed.indexOf(text) + 1})` : text;
    return column(
      [
        indexOf(card),
        paragraph(words, room, { fill: palette.card.black }),
        token ? tokenBlock(token, room, palette) : undefined,
      ],
      1.5,
    );
  };
  const contents = squares.map((square) => ({ card: square.card, content: contentOf(square) }));
  const height = Math.max(
    Math.min(width * 1.25, 48),
    ...contents.map((it) => it.content.height + 6),
  );
  const tiles = contents.map(({ card, content }) =>
    tile(card, content, { width, height }, palette),
  );
  const rows = Array.from({ length: Math.ceil(tiles.length / across) }, (_, at) =>
    row(tiles.slice(at * across, (at + 1) * across), GAP),
  );
  const whole = column([column(rows, GAP, 0), keyBlock(keyed, palette)], 6);
  return centered(whole, whole.width + 2, whole.height + 2);
}
