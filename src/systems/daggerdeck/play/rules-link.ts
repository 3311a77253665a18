import type { Choice } from '../engine/house-rules.ts';

/** The fragment of an "Our table's rules" link: `#rules=GAME&twists=A,B&options=C`. */
export function makeRulesLink({ game, twists = [], options = [] }: Choice): string {
  return `#${Object.entries({ rules: [game], twists, options })
    .filter(([, ids]) => ids.length > 0)
    .map(([key, ids]) => `${key}=${ids.map(encodeURIComponent).join(',')}`)
    .join('&')}`;
}

/** Undefined for any other fragment. The ids may still be none of the book's. */
export function parseRulesLink(fragment: string): Choice | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const ids = (key: string): string[] => [...new Set(fields.get(key)?.split(',').filter(Boolean))];
  const game = fields.get('rules');
  return game ? { game, twists: ids('twists'), options: ids('options') } : undefined;
}

/** A link may list its twists in any order. */
export function sameChoice(one: Choice, other: Choice): boolean {
  const sorted = ({ game, twists, options }: Choice): string =>
    makeRulesLink({ game, twists: twists?.toSorted(), options: options?.toSorted() });
  return sorted(one) === sorted(other);
}
