import { keys } from '../input/validate.ts';
import { textOf as inWords } from '../messages/catalog.ts';
import type { Message } from '../messages/message.ts';
import { component, type Component } from './component.ts';
import { textOf } from './content.ts';
import type { Mark } from './nodes.ts';

/** A component that sets a word as a mark. Words inside it replace that one. */
export function mark(name: string, kind: Mark['kind'], word: Message): Component {
  return component({
    name,
    stands: 'inline',
    props: keys({}),
    resolve: (_, children) => [
      { type: 'mark', kind, value: textOf(children).trim() || inWords(word) },
    ],
  });
}
