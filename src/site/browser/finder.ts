import MiniSearch from 'minisearch';

/** A page's opening, or one of its headings with the text under it. */
export interface Passage {
  href: string;
  page: string;
  heading?: string;
  text: string;
}

export interface Finding extends Passage {
  /** Some of its text, in pieces. Those at odd places matched. */
  excerpt: string[];
}

const MOST_FINDINGS = 30;
const WORDS_BEFORE = 6;
const WORDS_SHOWN = 26;
const WORD = /([\p{L}\p{N}\p{M}]+)/u;
// These scripts put no spaces between words, so each sign is looked up alone.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** "Dés" is found by typing "des". */
function plain(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function tokenize(text: string): string[] {
  return text
    .replace(UNSPACED, ' $& ')
    .split(WORD)
    .filter((_, at) => at % 2 === 1);
}

function excerptOf(text: string, terms: string[]): string[] {
  const pieces = text.split(WORD);
  const matches = (piece: string, at: number): boolean =>
    at % 2 === 1 && terms.includes(plain(piece));
  const start = Math.max(0, pieces.findIndex(matches) - 2 * WORDS_BEFORE);
  const end = Math.min(pieces.length, start + 2 * WORDS_SHOWN);
  const excerpt: string[] = [];
  let between = start > 0 ? '…' : '';
  for (const [offset, piece] of pieces.slice(start, end).entries()) {
    if (matches(piece, start + offset)) {
      excerpt.push(between, piece);
      between = '';
    } else between += piece;
  }
  return [...excerpt, end < pieces.length ? between.replace(/[\s.,;:]*$/, '…') : between];
}

/** Finds passages that hold every word of a query, or failing that, words spelled nearly so. */
export function finderOf(passages: Passage[]): (query: string) => Finding[] {
  const index = new MiniSearch({
    fields: ['title', 'page', 'text'],
    tokenize,
    processTerm: plain,
    searchOptions: { boost: { title: 4, page: 2 }, prefix: true, combineWith: 'AND' },
  });
  index.addAll(passages.map((it, id) => ({ ...it, id, title: it.heading ?? it.page })));
  return (query) => {
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.3 });
    return results.slice(0, MOST_FINDINGS).flatMap(({ id, terms }) => {
      const passage = passages[id as number];
      return passage ? { ...passage, excerpt: excerptOf(passage.text, terms) } : [];
    });
  };
}
