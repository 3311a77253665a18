import type { NoteKind } from '../kit/components/nodes.ts';
import type { Message } from '../kit/messages/message.ts';
import { textOf } from '../kit/messages/catalog.ts';
import { say } from './words/index.ts';

const TITLES: Partial<Record<NoteKind, Message>> = {
  gm: say.message('gmNote'),
  ruling: say.message('rulingNote'),
  ours: say.message('oursNote'),
  warning: say.message('warningNote'),
};

/** What a kind of note is called, over any title of its own. */
export function noteTitle(kind: NoteKind): string | undefined {
  const title = TITLES[kind];
  return title && textOf(title);
}
