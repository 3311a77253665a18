/** What a column's text needs: its longest word, and its longest line. */
export interface Span {
  least: number;
  most: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, one) => all + one, 0);
}

/** Short columns get all that they want, and the wordy ones share what is left. */
export function shareRoom(spans: readonly Span[], room: number): number[] {
  const wanted = sum(spans.map((span) => span.most));
  if (wanted <= room) return spans.map(({ most }) => most + (room - wanted) / spans.length);

  const widthsAt = (share: number): number[] =>
    spans.map(({ least, most }) => Math.min(most, Math.max(least, share * Math.sqrt(most))));
  let [low, high] = [0, room];
  for (let step = 0; step < 32; step++) {
    const middle = (low + high) / 2;
    if (sum(widthsAt(middle)) > room) high = middle;
    else low = middle;
  }
  return widthsAt(low);
}

/**
 * Cuts a table that is too wide into parts, as lists of column numbers. Each part starts with the
 * first column, which names the rows. The parts are as few, and as even, as they can be.
 */
export function partsOf(needs: readonly number[], room: number): number[][] {
  const [first = 0, ...rest] = needs;
  const cut = (most: number): number[][] => {
    const parts: number[][] = [];
    let used = Infinity;
    for (const [at, need] of rest.entries()) {
      if (used + need > most) [used] = [first, parts.push([0])];
      parts.at(-1)?.push(at + 1);
      used += need;
    }
    return parts;
  };
  const fewest = cut(room).length;
  let most = room;
  while (most > first && cut(most - 4).length === fewest) most -= 4;
  return cut(most);
}
