import SearchableMap from 'minisearch/SearchableMap';
import type { Grammar } from './languages.ts';

// These scripts put no spaces between words, so each sign is looked up alone.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = new RegExp(String.raw`(${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+)`, 'u');
const LETTERS_PER_SLIP = 4;
const MOST_SLIPS = 2;
const MOST_GUESSES = 12;

/** A text in pieces. Those at odd places are its words. */
export function piecesOf(text: string): string[] {
  return text.split(WORD);
}

export function wordsIn(text: string): string[] {
  return piecesOf(text).filter((_, at) => at % 2 === 1);
}

/** "Dés" is found by typing "des". */
function plain(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The words of one book. */
export interface Vocabulary {
  /** The stem of a word in the book, which is known from then on. */
  learn: (word: string) => string;
  /** The known stems that a typed word may mean: its own, else those it begins, else near ones. */
  meanings: (typed: string) => string[];
  /** The stems of the words that begin so. */
  completions: (typed: string) => string[];
  isStopWord: (word: string) => boolean;
}

export function vocabularyOf({ stem, stopWords }: Grammar): Vocabulary {
  const stops = new Set(stopWords.flatMap(wordsIn).map(plain));
  const isStopWord = (word: string): boolean => stops.has(plain(word));
  const learned = new Map<string, string>();
  const stems = new Set<string>();
  const bySpelling = new SearchableMap<string>();
  // Accents come off last, since a stemmer reads them.
  const stemOf = (word: string): string => plain(stem(word.normalize().toLowerCase()));

  function learn(word: string): string {
    const known = learned.get(word);
    if (known !== undefined) return known;
    const found = stemOf(word);
    learned.set(word, found);
    stems.add(found);
    if (!isStopWord(word)) bySpelling.set(plain(word), found);
    return found;
  }

  function completions(typed: string): string[] {
    const begun = [...bySpelling.atPrefix(plain(typed))].sort(([a], [b]) => a.length - b.length);
    return [...new Set(begun.map(([, it]) => it))].slice(0, MOST_GUESSES);
  }

  function corrections(spelling: string): string[] {
    const slips = Math.min(MOST_SLIPS, Math.floor(spelling.length / LETTERS_PER_SLIP));
    const near = [...bySpelling.fuzzyGet(spelling, slips).values()];
    const fewest = Math.min(...near.map(([, distance]) => distance));
    return near.filter(([, distance]) => distance === fewest).map(([it]) => it);
  }

  function meanings(typed: string): string[] {
    const own = [stemOf(typed), bySpelling.get(plain(typed)) ?? ''].filter((it) => stems.has(it));
    if (own.length > 0 || isStopWord(typed)) return [...new Set(own)];
    const begun = completions(typed);
    return begun.length > 0 ? begun : corrections(plain(typed)).slice(0, MOST_GUESSES);
  }

  return { learn, meanings, completions, isStopWord };
}
