/** A term without the signs that it starts with. */
export function sortKey(term: string): string {
  return term.replace(/^[^\p{L}\p{N}]+/u, '') || term;
}

/** Compares as an index in this language does, where case and accents don't count. */
export function collatorFor(language: string): Intl.Collator {
  return new Intl.Collator([language, 'en'], { numeric: true, sensitivity: 'base' });
}

export function inIndexOrder<Entry extends { term: string }>(
  entries: Entry[],
  language: string,
): Entry[] {
  const { compare } = collatorFor(language);
  return entries.toSorted((one, other) => compare(sortKey(one.term), sortKey(other.term)));
}
