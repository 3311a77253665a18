import type { AidCard } from '../../kit/components/nodes.ts';

/** A loose card needs its own notice. A book needs each only once, and `given` has those so far. */
export function newNotice({ notice }: AidCard, given: Set<string>): string | undefined {
  if (!notice || given.has(notice)) return undefined;
  given.add(notice);
  return notice;
}
