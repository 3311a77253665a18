import { z } from 'zod';
import { ids } from '../../kit/examples/fields.ts';
import { slipFor } from '../../kit/input/suggest.ts';
import { keys } from '../../kit/input/validate.ts';
import { meantFor, shownOnlyIn } from '../../kit/components/content.ts';
import { component, type Context } from '../../kit/components/component.ts';

/** All that a table can play by. */
function rulesIn({ rules }: Context): string[] {
  return [
    ...Object.values(rules.games).flatMap((game) => [game.id, game.system]),
    ...Object.values(rules.twists).flatMap((twist) => [twist.id, ...Object.keys(twist.options)]),
  ];
}

function partsOf(context: Context): string[] {
  const pages = context.pages.flatMap((page) => [page.id, page.game ?? [], page.twist ?? []]);
  return [...pages.flat(), ...rulesIn(context)];
}

/** A missing part has usually been dropped on purpose, so only a likely slip is worth a word. */
function missingOf(needed: string[], parts: string[], outcome: string, context: Context): string[] {
  const missing = needed.filter((id) => !parts.includes(id));
  for (const id of missing) {
    const meant = slipFor(id, parts);
    if (meant === undefined) continue;
    const message = `The book has no "${id}", so ${outcome}.`;
    context.warn('unknown-id', message, `Did you mean "${meant}"?`);
  }
  return missing;
}

function checkAudience(named: string[], context: Context): void {
  for (const id of missingOf(named, rulesIn(context), 'no table plays by it', context)) {
    if (!context.pages.some((page) => page.id === id)) continue;
    const fix = 'Name a game, a system, a twist or an option, by the id in its frontmatter.';
    context.warn('unknown-id', `"${id}" is a page, and no table plays by it.`, fix);
  }
}

export const only = component({
  name: 'Only',
  stands: 'either',
  props: keys({
    in: z.enum(['site', 'print', 'book']).optional(),
    with: ids.optional(),
    for: ids.optional(),
    unless: ids.optional(),
  }),
  keeps: ({ with: needed = [] }, context) =>
    missingOf(needed, partsOf(context), 'what this <Only> holds is left out', context).length === 0,
  resolve({ in: where, with: needed, for: among, unless }, children, context) {
    if (!where && !needed && !among && !unless) {
      const fix = 'Add in="site", in="print", in="book", with="an-id" or for="an-id".';
      context.refuse("<Only> doesn't say when.", fix);
    }
    checkAudience([...(among ?? []), ...(unless ?? [])], context);
    if (where === 'book') return meantFor([{ for: [] }], children);
    return meantFor(among || unless ? [{ for: among, unless }] : [], shownOnlyIn(where, children));
  },
});

export const draft = component({
  name: 'Draft',
  stands: 'either',
  props: keys({}),
  keeps: () => false,
  resolve: () => [],
});
