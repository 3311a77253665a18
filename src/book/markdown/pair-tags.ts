import { LIMITS } from '../limits.ts';
import { ENDS } from './html-names.ts';
import { TooDeep } from './nesting.ts';
import { isPlain } from './plain.ts';
import { lineOf, type Element, type Tag, type Written, type WrittenAs } from './written.ts';

/*
 * Markdown is parsed first, with each tag as a leaf, and tags are paired afterward. So a pair may
 * share a line, or open in one paragraph and close at the end of a list further down.
 */

function isTag(node: Written | undefined): node is Tag {
  return node?.type === 'tag';
}

function isBlank(node: Written): boolean {
  return node.type === 'text' && node.value.trim() === '';
}

/** Cuts a run of inline nodes into paragraphs, around the tags that `stands` picks. */
function cutAround(paragraph: WrittenAs<'paragraph'>, stands: (tag: Tag) => boolean): Written[] {
  const pieces: Written[] = [];
  for (const child of paragraph.children) {
    const last = pieces.at(-1);
    if (isTag(child) && stands(child)) pieces.push(child);
    else if (last?.type === 'paragraph') last.children.push(child);
    else if (!isBlank(child))
      pieces.push({ type: 'paragraph', children: [child], position: child.position });
  }
  return pieces;
}

function pairInParagraph(paragraph: WrittenAs<'paragraph'>): Written[] {
  return cutAround(paragraph, (tag) => tag.block).flatMap((piece) =>
    piece.type === 'paragraph'
      ? cutAround({ ...piece, children: pair(piece.children, true) }, (tag) => tag.component)
      : [piece],
  );
}

/** A line that starts with a tag, straight after a table, is taken by the parser for a row. */
function rowsThatAreNot(table: WrittenAs<'table'>): Written[] {
  const at = table.children.findIndex((row) => {
    const [cell, second] = 'children' in row ? row.children : [];
    const first = cell && 'children' in cell ? cell.children[0] : undefined;
    const unpiped = first?.position?.start.offset === row.position?.start.offset;
    return !second && unpiped && isTag(first) && (first.block || first.form === 'close');
  });
  const inside = (node: Written): Written[] => ('children' in node ? node.children : []);
  const rows = at > 0 ? table.children.splice(at) : [];
  const children = rows
    .flatMap(inside)
    .flatMap((cell): Written[] => [...inside(cell), { type: 'text', value: '\n' }]);
  return pairInParagraph({ type: 'paragraph', children });
}

/** What was cut from the end of `from`. List items need a list around them again. */
function regrouped(nodes: Written[], from: Written): Written[] {
  const first = nodes.findIndex((node) => node.type === 'listItem');
  if (first < 0 || from.type !== 'list') return nodes;
  const isItem = (node: Written): boolean => node.type === 'listItem';
  const start = from.start && from.start + from.children.length - nodes.filter(isItem).length;
  const list = { ...from, start, children: nodes.filter(isItem) };
  return [...nodes.slice(0, first), list, ...nodes.slice(first).filter((node) => !isItem(node))];
}

/** The node with its tags paired, and after it those of its tags that have no partner inside. */
function pairWithin(node: Written): Written[] {
  if (isPlain(node)) return [node];
  if (node.type === 'paragraph') return pairInParagraph(node);
  if (!('children' in node) || node.type === 'element') return [node];
  const after = node.type === 'table' ? rowsThatAreNot(node) : [];
  const paired = pair(node.children, false);
  // In "- last item</Note>", the note ends there, and so does the list.
  const closer = paired.findIndex((it) => isTag(it) && it.component && it.form === 'close');
  if (closer >= 0 && /^(list|listItem|blockquote)$/.test(node.type)) {
    after.push(...regrouped(paired.splice(closer), node));
  }
  const end = paired.findLastIndex((child) => !isTag(child));
  const loose = paired.flatMap((child, at): Tag[] => {
    if (!isTag(child)) return [];
    return [child.form === 'owed' && at < end ? { ...child, form: 'unclosed' } : child];
  });
  return [{ ...node, children: paired.filter((child) => !isTag(child)) }, ...loose, ...after];
}

function elementOf(tag: Tag): Element {
  return { type: 'element', tag, children: [], position: tag.position };
}

/** With `goesOn`, the nodes are part of a paragraph, and a component may close in a later one. */
function pair(nodes: Written[], goesOn: boolean): Written[] {
  const top: Written[] = [];
  const open: Element[] = [];
  const here = (): Written[] => open.at(-1)?.children ?? top;
  const giveUpOn = (depth: number, form: Tag['form']): void => {
    while (open.length > depth) {
      const { tag } = open.pop() ?? {};
      if (tag?.component) here().push({ ...tag, form });
    }
  };

  const close = (tag: Tag): void => {
    const last = here().at(-1);
    if (isTag(last) && last.form === 'owed' && last.name === tag.name) {
      here().pop();
      return;
    }
    const at = open.findLastIndex((it) => it.tag.name === tag.name);
    const crosses = !tag.component && open.slice(at).some((it) => it.tag.component);
    if (at >= 0 && !crosses) {
      giveUpOn(at + 1, 'unclosed');
      for (const element of open.splice(at)) element.closed = true;
    } else if (tag.component || (tag.block && at < 0)) here().push(tag);
  };
  const start = (tag: Tag): void => {
    const ended = ENDS.get(tag.name) ?? (tag.block && !tag.component ? ['p'] : []);
    while (ended.includes(open.at(-1)?.tag.name ?? '')) open.pop();
    const element = elementOf(tag);
    here().push(element);
    if (tag.form === 'open') open.push(element);
    if (open.length > LIMITS.depth) throw new TooDeep(lineOf(tag));
  };

  for (const node of nodes.flatMap(pairWithin)) {
    if (isTag(node) && node.form === 'close') close(node);
    else if (isTag(node) && (node.form === 'open' || node.form === 'whole')) start(node);
    else here().push(node);
  }
  if (!goesOn) {
    giveUpOn(0, 'owed');
    return top;
  }
  // What is still open is laid flat again. An HTML tag that is never closed holds nothing.
  for (let element = open.pop(); element; element = open.pop()) {
    const siblings = here();
    siblings.splice(-1, 1, element.tag.component ? element.tag : elementOf(element.tag));
    for (const child of element.children) siblings.push(child);
  }
  return top;
}

/** Tags that are left in the result have no partner. */
export function pairTags(nodes: Written[]): Written[] {
  return pair(nodes, false);
}
