import type { Passage } from './passages.ts';
import { piecesOf, wordsIn } from './vocabulary.ts';

const WORDS_BEFORE = 6;
const WORDS_SHOWN = 26;

/**
 * Some of a passage's text, in pieces. Those at odd places matched. It is the stretch with the most
 * of the stems that the title lacks: where the title has them all, the answer is in the opening.
 */
export function excerptOf(
  { heading, page, text }: Passage,
  sought: string[],
  stemOf: (word: string) => string,
): string[] {
  const inTitle = wordsIn(heading ?? page).map(stemOf);
  const pieces = piecesOf(text);
  const hits = new Map<number, string>();
  for (const [at, piece] of pieces.entries()) {
    if (at % 2 === 1 && sought.includes(stemOf(piece))) hits.set(at, stemOf(piece));
  }

  let start = 0;
  let most = 0;
  for (const at of hits.keys()) {
    const following = Array.from({ length: WORDS_SHOWN / 2 }, (_, it) => hits.get(at + 2 * it));
    const count = new Set(following.filter((it) => it && !inTitle.includes(it))).size;
    if (count > most) [start, most] = [Math.max(0, at - 2 * WORDS_BEFORE), count];
  }

  const end = Math.min(pieces.length, start + 2 * WORDS_SHOWN);
  const excerpt: string[] = [];
  let between = start > 1 ? '…' : '';
  for (const [offset, piece] of pieces.slice(start, end).entries()) {
    if (hits.has(start + offset)) {
      excerpt.push(between, piece);
      between = '';
    } else between += piece;
  }
  return [...excerpt, end < pieces.length ? between.replace(/[\s.,;:]*$/, '…') : between];
}
