import type { Grammar } from './languages.ts';

/** The build writes these in, so that the bundler takes only the book's own language. */
declare const LANGUAGE: string;
declare const ASKING_WORDS: string[];

export async function loadGrammar(): Promise<Grammar> {
  if (!LANGUAGE) return { stem: (word) => word, stopWords: [] };
  const [{ stemmer }, { stopwords }] = (await Promise.all([
    LANGUAGE && import('@orama/stemmers/' + LANGUAGE),
    LANGUAGE && import('@orama/stopwords/' + LANGUAGE),
  ])) as [{ stemmer: Grammar['stem'] }, { stopwords: string[] }];
  return { stem: stemmer, stopWords: [...stopwords, ...ASKING_WORDS] };
}
