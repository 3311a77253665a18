import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

function bare(word: string): string {
  return word.toLowerCase().replace(/[-_\s]/g, '');
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const slip = bare(typed.slice(0, 100));
  let best: string | undefined;
  let least = Math.max(slip.length > 3 ? 2 : 1, Math.floor(slip.length / 3)) + 1;
  for (const word of known) {
    const edits = distance(slip, bare(word));
    if (edits < least) [best, least] = [word, edits];
  }
  return best;
}

/**
 * The known word that `typed` is all but surely a slip for, where it could also be a word in its
 * own right: a letter off, two letters swapped, or two off in a long word.
 */
export function slipFor(typed: string, known: readonly string[]): string | undefined {
  const sorted = (word: string): string => [...word].sort().join('');
  const letters = (word: string): string => word.replace(/\d/g, '');
  const slip = bare(typed.slice(0, 100));
  const close = known.filter((it) => {
    const word = bare(it);
    // "level-2" is no slip for "level-3".
    if (word !== slip && letters(word) === letters(slip)) return false;
    return distance(slip, word) <= (slip.length > 7 || sorted(word) === sorted(slip) ? 2 : 1);
  });
  return nearest(typed, close);
}

/** The fix for a word that isn't known: the likely one, or else the choices. */
export function suggest(typed: string, known: readonly string[]): string {
  const likely = nearest(typed, known);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  if (known.length === 0) return 'There are none to choose from here, so remove it.';
  const more = known.length > MOST_LISTED ? ', …' : '.';
  return `Use one of: ${known.slice(0, MOST_LISTED).join(', ')}${more}`;
}
