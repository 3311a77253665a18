import { keys } from '../input/validate.ts';
import { component, type Component } from './component.ts';
import { textOf } from './content.ts';
import type { Mark } from './nodes.ts';

/** A component that sets its name as a mark. Words inside it replace the name. */
export function mark(name: string, kind: Mark['kind']): Component {
  return component({
    name,
    stands: 'inline',
    props: keys({}),
    resolve: (_, children) => [{ type: 'mark', kind, value: textOf(children).trim() || name }],
  });
}
