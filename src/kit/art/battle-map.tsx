import type { JSX } from 'preact';
import { isRed, type Card } from '../engine/cards.ts';
import { place, round, type Block } from './canvas.tsx';
import type { DrawingOf } from './drawing.ts';
import { cardIndexBlock } from './inline-card.tsx';
import { centered, column, MOST_WIDTH, row, scaled } from './layout.tsx';
import { oneLine, textWidth, wrapText } from './measure.ts';
import type { Palette } from './palette.ts';
import { paragraph } from './text.tsx';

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
  { card, content, token }: { card: Card; content: Block; token?: Block },
  { width, height }: { width: number; height: number },
  palette: Palette,
): Block {
  const { face, edge, red } = palette.card;
  const at = (block: Block, y: number): JSX.Element => (
    <g transform={place((width - block.width) / 2, y)}>{block.art}</g>
  );
  const art = [
    <rect
      width={round(width)}
      height={round(height)}
      rx="3"
      fill={face}
      stroke={isRed(card) ? red : edge}
      stroke-width=".6"
    />,
    at(content, 3),
    token && at(token, height - token.height - 3),
  ];
  return { width, height, art };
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
  const faces = squares.map(({ card, text, token }) => {
    const words = keyed.includes(text) ? `(${keyed.indexOf(text) + 1})` : text;
    const content = column(
      [indexOf(card), paragraph(words, room, { fill: palette.card.black })],
      1.5,
    );
    return { card, content, token: token ? tokenBlock(token, room, palette) : undefined };
  });
  // Every square has room for a token, so that the map keeps its size as one moves.
  const tallest = Math.max(0, ...faces.map((it) => it.content.height));
  const foot = Math.max(0, ...faces.map((it) => it.token?.height ?? 0));
  const size = { width, height: Math.max(Math.min(width * 1.25, 48), tallest + foot + 7) };
  const tiles = faces.map((face) => tile(face, size, palette));
  const rows = Array.from({ length: Math.ceil(tiles.length / across) }, (_, at) =>
    row(tiles.slice(at * across, (at + 1) * across), GAP),
  );
  const whole = column([column(rows, GAP, 0), keyBlock(keyed, palette)], 6);
  return centered(whole, whole.width + 2, whole.height + 2);
}
