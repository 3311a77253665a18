import type { RootContent, Table } from 'mdast';
import { wordsOf } from '../../../site/content/words.ts';

/**
 * A twist's page for one game: without the bullets and table columns that name another
 * game by its label and not this one. Paragraphs stay, since they may speak of any game as well.
 */
export function forOneGame(
  nodes: readonly RootContent[],
  label: string,
  otherLabels: readonly string[],
): RootContent[] {
  const spaced = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
  const names = (text: string, it: string): boolean => spaced(text).includes(spaced(it));
  const isOthers = (text: string): boolean =>
    !names(text, label) && otherLabels.some((other) => names(text, other));
  /** Later sentences go with the first. A game that is named only later may be an aside. */
  const opensWithOther = (node: RootContent): boolean => {
    const words = wordsOf(node);
    return isOthers(words) && isOthers(words.split(/[.!?]\s/)[0] ?? '');
  };
  const narrowed = (table: Table): Table => {
    const gone = table.children[0]?.children.map((cell) => isOthers(wordsOf(cell))) ?? [];
    const stays = (_: unknown, at: number): boolean => !gone[at];
    const children = table.children.map((row) => ({
      ...row,
      children: row.children.filter(stays),
    }));
    return { ...table, align: table.align?.filter(stays), children };
  };
  const kept = <Node extends RootContent>(all: readonly Node[]): Node[] =>
    all.flatMap((node): Node | Node[] => {
      if (node.type === 'table') return node.data?.headless ? node : (narrowed(node) as Node);
      if (node.type === 'note' || node.type === 'listItem') {
        return { ...node, children: kept<RootContent>(node.children) };
      }
      if (node.type !== 'list') return node;
      const items = node.children.filter((item) => node.ordered || !opensWithOther(item));
      return items.length > 0 ? { ...node, children: kept(items) } : [];
    });
  return kept(nodes);
}
