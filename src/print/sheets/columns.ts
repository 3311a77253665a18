function fill<Block extends { height: number }>(
  blocks: Block[],
  gap: number,
  most: number,
): Block[][] {
  const columns: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    used += gap + block.height;
    if (used > most) {
      columns.push([]);
      used = block.height;
    }
    columns.at(-1)?.push(block);
  }
  return columns;
}

/** Shares whole blocks among columns, in order, so that the tallest column is as short as can be. */
export function balance<Block extends { height: number }>(
  blocks: Block[],
  count: number,
  gap: number,
): { columns: Block[][]; height: number } {
  let height = Math.ceil(Math.max(...blocks.map((block) => block.height)));
  while (fill(blocks, gap, height).length > count) height += 1;
  return { columns: fill(blocks, gap, height), height };
}
