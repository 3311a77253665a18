import type { Character } from './table.ts';

const IRREGULAR: Record<string, string> = { is: 'are', has: 'have' };

/** "Tamsin pays" for a character with a name, and "You pay" for one without. */
export function says({ name }: Character, verb: string): string {
  return name ? `${name} ${verb}` : `You ${IRREGULAR[verb] ?? verb.replace(/s$/, '')}`;
}
