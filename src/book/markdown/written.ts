import type { Node, RootContent } from 'mdast';

/** One tag of a component or of HTML, before it has found its partner. */
export interface Tag extends Node {
  type: 'tag';
  /** Lower case for HTML. */
  name: string;
  /** `owed` was opened in a list or quote that has just ended, and may still be closed next. */
  form: 'open' | 'close' | 'whole' | 'owed' | 'unclosed';
  component: boolean;
  /** It never stands inside a paragraph. */
  block: boolean;
  props: Record<string, string | true>;
}

export interface Element extends Node {
  type: 'element';
  tag: Tag;
  /** By an end tag of its own. */
  closed?: boolean;
  children: Written[];
}

interface Holder {
  children: Written[];
}

type Loosened<Kind> = Kind extends { children: unknown } ? Omit<Kind, 'children'> & Holder : Kind;

/** A page as it was written: Markdown, with components and HTML not yet resolved. */
export type Written = Loosened<RootContent> | Element | Tag;

export type WrittenAs<Type extends Written['type']> = Extract<Written, { type: Type }>;

export function lineOf(node: Node): number | undefined {
  return node.position?.start.line;
}

/** Every node, parents first. It keeps its own stack, so that depth can't overflow it. */
export function* everyNode(nodes: Written[]): Generator<Written> {
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    if ('children' in node) for (const child of node.children.toReversed()) waiting.push(child);
  }
}
