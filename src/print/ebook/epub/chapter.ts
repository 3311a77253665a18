import type { RootContent } from 'mdast';
import { x } from 'xastscript';
import type { Page } from '../../../book/book.ts';
import { footnotesOf } from '../footnotes.ts';
import { aidCard, figure, footnote, list, note, playable } from './blocks.ts';
import { footnoteMark, image, inlineCard, link, mark } from './inline.ts';
import { idOf, type Scene } from './scene.ts';
import { table } from './table.ts';
import { lineIf, type Markup } from './xml.ts';

const TAGS = {
  paragraph: 'p',
  emphasis: 'em',
  strong: 'strong',
  delete: 'del',
  blockquote: 'blockquote',
};

function markupOf(node: RootContent, scene: Scene): Markup {
  switch (node.type) {
    case 'paragraph':
    case 'emphasis':
    case 'strong':
    case 'delete':
    case 'blockquote':
      return x(TAGS[node.type], {}, scene.all(node.children));
    case 'heading':
      return x(`h${node.depth}`, { id: idOf(node.data?.id, scene) }, scene.all(node.children));
    case 'inlineCode':
      return x('code', node.value);
    case 'code':
      return x('pre', [x('code', node.value)]);
    case 'break':
      return x('br');
    case 'thematicBreak':
      return x('hr');
    case 'list':
      return list(node, scene);
    case 'table':
      return table(node, scene);
    case 'link':
      return link(node, scene);
    case 'image':
      return image(node, scene);
    case 'footnoteReference':
      return footnoteMark(node, scene);
    case 'footnoteDefinition':
      return footnote(node, scene);
    case 'figure':
      return figure(node, scene);
    case 'note':
      return note(node, scene);
    case 'example':
    case 'widget':
      return playable(node, scene);
    case 'aidCard':
      return aidCard(node, scene);
    case 'inlineCard':
      return inlineCard(node, scene);
    case 'mark':
      return mark(node, scene);
    case 'anchor':
      return x('span', { id: idOf(node.id, scene) });
    default:
      // The rest are their words, or only arrange a printed page and leave what they hold.
      if ('children' in node) return x(null, scene.all(node.children));
      return 'value' in node ? node.value : undefined;
  }
}

export function chapterOf(
  page: Page,
  shared: Pick<Scene, 'places' | 'pictures' | 'labels' | 'notices'>,
): Markup {
  const scene: Scene = {
    ...shared,
    page,
    footnotes: footnotesOf(page),
    ids: new Set(),
    all: (nodes) => nodes.map((node) => markupOf(node, scene)),
  };
  const id = idOf(undefined, scene);
  return x(
    'section',
    { 'epub:type': 'chapter', role: 'doc-chapter', 'aria-labelledby': id },
    x('h1', { id }, page.title),
    lineIf('summary', page.summary),
    scene.all(page.tree.children),
  );
}
