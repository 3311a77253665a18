import { capitalized } from '../../kit/engine/words.ts';
import { keys } from '../../kit/input/validate.ts';
import { textOf } from '../../kit/components/content.ts';
import type { Mark } from '../../kit/components/nodes.ts';
import { component, type Component } from '../../kit/components/component.ts';

/** Words inside it replace its own, for a book in another language. */
function mark(kind: Mark['kind']): Component {
  const name = capitalized(kind);
  return component({
    name,
    stands: 'inline',
    props: keys({}),
    resolve: (_, children) => [{ type: 'mark', kind, value: textOf(children).trim() || name }],
  });
}

export const marks = (['hope', 'fear', 'critical', 'ruling', 'ours'] as const).map(mark);
