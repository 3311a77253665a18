import { creatureAt, isFoe, type Table } from './table.ts';

/** A creature with no card is at 0. */
export function initiativeOf(table: Table, who: number): number {
  return table.fight?.creatures[who]?.initiative ?? 0;
}

/** Negative if `one` acts first. Low goes first, and players win ties. */
export function compareTurns(table: Table, one: number, other: number): number {
  return (
    initiativeOf(table, one) - initiativeOf(table, other) ||
    Number(isFoe(table, one)) - Number(isFoe(table, other))
  );
}

/** Everyone still in the fight, as the GM counts them. */
export function turnOrder(table: Table): number[] {
  return [...(table.fight?.creatures.keys() ?? [])]
    .filter((who) => !creatureAt(table, who).out)
    .sort((one, other) => compareTurns(table, one, other));
}

/** Whose turn it is. Undefined once everyone has had theirs. */
export function whoseTurn(table: Table): number | undefined {
  const order = turnOrder(table);
  const whoIs = (turn: string): number | undefined =>
    order.find((who) => creatureAt(table, who).turn === turn);
  return whoIs('taking') ?? whoIs('waiting');
}

export function countHasBegun(table: Table): boolean {
  return table.fight?.creatures.some(({ turn }) => turn !== 'waiting') ?? false;
}

/** A card for any move after the free one, and a card to leave an engagement. */
export function costOfMoving(table: Table, who: number): number {
  const { moved, engagedBy } = creatureAt(table, who);
  return Number(moved) + Number(engagedBy.length > 0);
}
