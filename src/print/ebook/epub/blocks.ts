import type { FootnoteDefinition, List, ListItem } from 'mdast';
import { x } from 'xastscript';
import { noteTitle } from '../../../book/note-titles.ts';
import { round } from '../../../kit/art/canvas.tsx';
import { draw } from '../../../kit/art/draw.tsx';
import { phonePicture } from '../../../kit/art/phone-picture.ts';
import type { AidCard, Example, Figure, Note, Widget } from '../../../kit/components/nodes.ts';
import { newNotice } from '../card-notices.ts';
import { footnoteNumber } from '../footnotes.ts';
import { say } from '../words/index.ts';
import { strictAddress } from './inline.ts';
import { idOf, type Scene } from './scene.ts';
import { lineIf, type Markup } from './xml.ts';

/** A drawing's labels are 8 points, so at this scale they are a little smaller than the text. */
const POINTS_PER_EM = 10.5;
const FIGURE_MARGIN = 3;

/** Content whose first paragraph starts with `lead`. */
function ledBy(lead: Markup, { children }: ListItem | FootnoteDefinition, scene: Scene): Markup {
  const [first, ...rest] = children;
  if (first?.type !== 'paragraph') return x(null, x('p', [lead]), scene.all(children));
  return x(null, x('p', {}, lead, ' ', scene.all(first.children)), scene.all(rest));
}

function listItem(item: ListItem, scene: Scene): Markup {
  const value = item.data?.number;
  if (typeof item.checked !== 'boolean') return x('li', { value }, scene.all(item.children));
  const name = say(item.checked ? 'done' : 'notDone');
  const box = x('span', { role: 'img', 'aria-label': name }, item.checked ? '☒' : '☐');
  return x('li', { class: 'task', value }, ledBy(box, item, scene));
}

export function list({ ordered, start, children }: List, scene: Scene): Markup {
  const items = children.map((item) => listItem(item, scene));
  return x(ordered ? 'ol' : 'ul', { start: ordered && start !== 1 ? start : undefined }, items);
}

export function figure({ drawing, alt, caption }: Figure, { pictures }: Scene): Markup {
  const { palette } = pictures;
  const picture = phonePicture(drawing, palette) ?? draw(drawing, palette);
  const src = pictures.onPaper(picture, FIGURE_MARGIN);
  const style = `width:${round(picture.width / POINTS_PER_EM)}em`;
  return x('figure', [
    x('img', { src, alt, style }),
    caption ? x('figcaption', caption) : undefined,
  ]);
}

/** Not an `aside`, which a reader may skip or hide: a note can hold a rule. */
export function note({ kind, title, children }: Note, scene: Scene): Markup {
  if (kind === 'keep') return x('div', { class: 'keep' }, scene.all(children));
  const name = noteTitle(kind);
  return x(
    'div',
    { class: `box note ${kind}`, role: 'note' },
    lineIf('kicker', name),
    lineIf('box-title', title === name ? undefined : title),
    scene.all(children),
  );
}

export function playable(node: Example | Widget, scene: Scene): Markup {
  const { labels, places, page } = scene;
  const isExample = node.type === 'example';
  const address = places.addressOf({ page: page.id, anchor: node.id }, isExample ? 'play-' : '');
  const href = address && node.live && strictAddress(address);
  return x(
    'div',
    { id: idOf(node.id, scene), class: 'box example', role: isExample ? 'doc-example' : undefined },
    lineIf('kicker', isExample ? labels.example : undefined),
    lineIf('box-title', node.title),
    scene.all(node.children),
    href ? x('p', { class: 'small' }, x('a', { href }, labels.playOnline)) : undefined,
  );
}

export function aidCard(card: AidCard, scene: Scene): Markup {
  const { id, title, kicker, children } = card;
  return x(
    'div',
    { id: idOf(id, scene), class: 'box card', role: 'group', 'aria-label': title },
    lineIf('kicker', kicker ? say('cardWithKicker', { kicker }) : say('card')),
    lineIf('box-title', title),
    scene.all(children),
    lineIf('small', newNotice(card, scene.notices)),
  );
}

/** Most readers show it in a pop-up, and the rest at the chapter's end. */
export function footnote(node: FootnoteDefinition, scene: Scene): Markup {
  const number = footnoteNumber(node.identifier, scene.footnotes);
  const name = say('backFromNote', { number });
  const back = x('a', { href: `#mark-${number}`, role: 'doc-backlink', title: name }, `${number}.`);
  const role = { 'epub:type': 'footnote', role: 'doc-footnote' };
  return x('aside', { id: `note-${number}`, class: 'footnote', ...role }, ledBy(back, node, scene));
}
