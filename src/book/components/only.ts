import { z } from 'zod';
import { ids } from '../../examples/fields.ts';
import { keys } from '../../input/validate.ts';
import { shownOnlyIn } from '../content.ts';
import { component, type Context } from './component.ts';

function has(id: string, { rules, pages }: Context): boolean {
  const twists = Object.values(rules.twists);
  return (
    pages.some((page) => page.id === id) ||
    Object.values(rules.games).some((game) => game.id === id || game.system === id) ||
    twists.some((twist) => twist.id === id || Object.hasOwn(twist.options, id))
  );
}

export const only = component({
  name: 'Only',
  stands: 'either',
  props: keys({ in: z.enum(['site', 'print']).optional(), with: ids.optional() }),
  keeps: (props, context) => (props.with ?? []).every((id) => has(id, context)),
  resolve({ in: medium, with: needed }, children, context) {
    if (!medium && !needed)
      context.refuse("<Only> doesn't say when.", 'Add in="site", in="print" or with="an-id".');
    return shownOnlyIn(medium, children);
  },
});

export const draft = component({
  name: 'Draft',
  stands: 'either',
  props: keys({}),
  keeps: () => false,
  resolve: () => [],
});
