import { piecesOf } from './vocabulary.ts';

const WORDS_BEFORE = 6;
const WORDS_SHOWN = 26;

/**
 * The stretch of a text that holds the most of the stems sought, in pieces. Those at odd places
 * matched.
 */
export function excerptOf(
  text: string,
  sought: string[],
  stemOf: (word: string) => string,
): string[] {
  const pieces = piecesOf(text);
  const hits = new Map<number, string>();
  for (const [at, piece] of pieces.entries()) {
    if (at % 2 === 1 && sought.includes(stemOf(piece))) hits.set(at, stemOf(piece));
  }

  let start = 0;
  let most = 0;
  for (const at of hits.keys()) {
    const following = Array.from({ length: WORDS_SHOWN / 2 }, (_, it) => hits.get(at + 2 * it));
    const count = new Set(following.filter(Boolean)).size;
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
