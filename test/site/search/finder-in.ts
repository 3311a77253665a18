import { vi } from 'vitest';
import { finderOf } from '../../../src/site/search/finder.ts';
import { loadGrammar } from '../../../src/site/search/grammar.ts';
import { languageOf } from '../../../src/site/search/languages.ts';
import type { Passage } from '../../../src/site/search/passages.ts';

/** Search as the build sets it up for a book in this language. */
export async function finderIn(tag: string, passages: Passage[]) {
  const { name, askingWords } = languageOf(tag);
  vi.stubGlobal('LANGUAGE', name);
  vi.stubGlobal('ASKING_WORDS', askingWords);
  return finderOf(passages, await loadGrammar());
}
