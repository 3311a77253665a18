import { place, type Block } from './canvas.tsx';

/** No drawing is wider, so that it fits a phone and a digest page at its true size. */
export const MOST_WIDTH = 300;

/** 0 lines blocks up by their starts, 0.5 by their middles and 1 by their ends. */
type Align = number;

function span(sizes: number[], gap: number): number {
  return sizes.reduce((sum, size) => sum + size, gap * Math.max(0, sizes.length - 1));
}

export function row(blocks: Block[], gap: number, align: Align = 0.5): Block {
  const height = Math.max(0, ...blocks.map((it) => it.height));
  let x = 0;
  const art = blocks.map((block) => {
    const transform = place(x, (height - block.height) * align);
    x += block.width + gap;
    return <g transform={transform}>{block.art}</g>;
  });
  const widths = blocks.map((it) => it.width);
  return { width: span(widths, gap), height, art: blocks.length === 1 ? blocks[0]?.art : art };
}

/** Empty blocks leave no gap. */
export function column(all: (Block | undefined)[], gap: number, align: Align = 0.5): Block {
  const blocks = all.filter((it): it is Block => it !== undefined && it.height > 0);
  const width = Math.max(0, ...blocks.map((it) => it.width));
  let y = 0;
  const art = blocks.map((block) => {
    const transform = place((width - block.width) * align, y);
    y += block.height + gap;
    return <g transform={transform}>{block.art}</g>;
  });
  const heights = blocks.map((it) => it.height);
  return { width, height: span(heights, gap), art: blocks.length === 1 ? blocks[0]?.art : art };
}

function breakRows(blocks: Block[], width: number, gap: number): Block[][] {
  const rows: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    used += gap + block.width;
    if (used > width) {
      rows.push([]);
      used = block.width;
    }
    rows.at(-1)?.push(block);
  }
  return rows;
}

/** Wraps into as few rows as will fit, and evens them out so that no block is stranded. */
export function flow(blocks: Block[], width: number, gap: number, align: Align = 0.5): Block {
  const count = breakRows(blocks, width, gap).length;
  let room = width;
  while (count > 1 && room > 4 && breakRows(blocks, room - 4, gap).length === count) room -= 4;
  const rows = breakRows(blocks, room, gap).map((it) => row(it, gap, align));
  return column(rows, Math.min(gap, 5));
}

/** Centers a block in a larger space. */
export function centered(block: Block, width: number, height = block.height): Block {
  const transform = place((width - block.width) / 2, (height - block.height) / 2);
  return { width, height, art: <g transform={transform}>{block.art}</g> };
}

export function scaled(block: Block, scale: number): Block {
  const art = <g transform={place(0, 0, scale)}>{block.art}</g>;
  return { width: block.width * scale, height: block.height * scale, art };
}
