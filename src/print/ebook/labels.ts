import type { Settings } from '../../book/book.ts';
import { say } from '../rulebook/words/index.ts';

export type Labels = Record<
  'contents' | 'index' | 'example' | 'notes' | 'playOnline' | 'cover' | 'logo',
  string
> & { version?: string };

/** The words that the rulebook has too, in the book's language. */
export function labelsOf({ language: tag, title, version }: Settings): Labels {
  const language = { tag };
  return {
    contents: say('contents', {}, language),
    index: say('index', {}, language),
    example: say('example', {}, language),
    notes: say('notes', {}, language),
    playOnline: say('playOnline', {}, language),
    cover: say('cover', { title }, language),
    logo: say('logo', {}, language),
    version: version && say('version', { version }, language),
  };
}
