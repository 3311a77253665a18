import { z } from 'zod';
import { ids } from '../../kit/examples/fields.ts';
import { slipFor } from '../../kit/input/suggest.ts';
import { keys } from '../../kit/input/validate.ts';
import { shownOnlyIn } from '../../kit/components/content.ts';
import { component, type Context } from '../../kit/components/component.ts';

function partsOf({ rules, pages }: Context): string[] {
  return [
    ...pages.flatMap((page) => [page.id, page.game ?? [], page.twist ?? []].flat()),
    ...Object.values(rules.games).map((game) => game.system),
    ...Object.values(rules.twists).flatMap((twist) => Object.keys(twist.options)),
  ];
}

/** A missing part has usually been dropped on purpose, so only a likely slip is worth a word. */
function hasAll(needed: string[], context: Context): boolean {
  const parts = partsOf(context);
  const missing = needed.filter((id) => !parts.includes(id));
  for (const id of missing) {
    const meant = slipFor(id, parts);
    if (meant === undefined) continue;
    const message = `The book has no "${id}", so what this <Only> holds is left out.`;
    context.warn('unknown-id', message, `Did you mean "${meant}"?`);
  }
  return missing.length === 0;
}

export const only = component({
  name: 'Only',
  stands: 'either',
  props: keys({ in: z.enum(['site', 'print']).optional(), with: ids.optional() }),
  keeps: (props, context) => !props.with || hasAll(props.with, context),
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
