import type { Heading, List, RootContent, Table } from 'mdast';
import type { Line } from './mark-line.ts';

export interface Section {
  heading?: Heading;
  /** The paragraph that opens it, which may speak for all the tables under it. */
  opening?: Line;
}

/** A table or a numbered list, and what a reader has passed on the way to it. */
export interface Candidate {
  node: Table | List;
  /** Outermost first. The first is the page's own. */
  sections: Section[];
  /** The last few paragraphs of its section, nearest first. */
  above: Line[];
  /** The block just before it, and the one just after. */
  previous?: RootContent;
  next?: RootContent;
  /** The nodes that hold it, outermost first. */
  within: RootContent[];
}

export interface Walked {
  lines: { line: Line; rolls: boolean }[];
  candidates: Candidate[];
}

const PARAGRAPHS_ABOVE = 3;

/** What is worth reading in a page. An example's dice are already rolled, so it is passed over. */
export function walk(blocks: readonly RootContent[]): Walked {
  const walked: Walked = { lines: [], candidates: [] };
  let sections: Section[] = [{}];
  let above: Line[] = [];

  function visit(nodes: readonly RootContent[], within: RootContent[], lead?: RootContent): void {
    for (const [at, node] of nodes.entries()) {
      const previous = nodes[at - 1] ?? lead;
      // One that a component made has no position, and is not the author's to roll on.
      if ((node.type === 'table' || (node.type === 'list' && node.ordered)) && node.position)
        walked.candidates.push({ node, sections, above, previous, next: nodes[at + 1], within });
      if (node.type === 'heading') {
        const outer = sections.filter((it) => (it.heading?.depth ?? 0) < node.depth);
        [sections, above] = [[...outer, { heading: node }], []];
        walked.lines.push({ line: node, rolls: false });
      } else if (node.type === 'paragraph') {
        const section = sections.at(-1);
        if (section) section.opening ??= node;
        above = [node, ...above.slice(0, PARAGRAPHS_ABOVE - 1)];
        walked.lines.push({ line: node, rolls: true });
      } else if (node.type === 'tableCell') walked.lines.push({ line: node, rolls: true });
      else if ('children' in node && node.type !== 'example' && node.type !== 'widget')
        visit(node.children, [...within, node], previous);
    }
  }
  visit(blocks, []);
  return walked;
}
