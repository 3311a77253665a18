import type { NoteKind } from '../kit/components/nodes.ts';

/** What a kind of note is called, over any title of its own. */
export const NOTE_TITLES: Partial<Record<NoteKind, string>> = {
  gm: 'For the GM',
  ruling: 'Ruling',
  ours: 'Our addition',
  warning: 'Take care',
};
