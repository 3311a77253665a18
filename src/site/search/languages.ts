/** What search knows of the book's language. */
export interface Grammar {
  /** Gives all the forms of a word one stem. */
  stem: (word: string) => string;
  /** Words that make a sentence or a question, and say nothing of its subject. */
  stopWords: string[];
}

/** By language tag, the names that the stemmers and stop words go by. */
export const LANGUAGES: Record<string, string> = {
  da: 'danish',
  de: 'german',
  en: 'english',
  es: 'spanish',
  fi: 'finnish',
  fr: 'french',
  hu: 'hungarian',
  it: 'italian',
  nb: 'norwegian',
  nl: 'dutch',
  no: 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sv: 'swedish',
};

/** The library's stop words are for prose. These are what a question adds: "what happens if". */
const ASKING_WORDS: Record<string, string> = {
  english: 'a happen happens mean means work works many much get',
  french: 'comment combien quand passe arrive signifie fonctionne',
  german: 'passiert bedeutet funktioniert wann viele',
  spanish: 'pasa ocurre significa funciona cómo cuándo cuántos cuántas',
};

/** What the build writes into the search script. With no `name`, words match as they are spelled. */
export function languageOf(tag: string): { name: string; askingWords: string[] } {
  const name = LANGUAGES[tag.toLowerCase().replace(/[-_].*/, '')] ?? '';
  return { name, askingWords: ASKING_WORDS[name]?.split(' ') ?? [] };
}
