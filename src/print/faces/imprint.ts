import type { Settings } from '../../book/book.ts';
import { say } from './words/index.ts';

/** "v1.2". A version in words, such as "Second printing", stands as it is. */
export function versionOf({ version }: Settings): string | undefined {
  return version && /^\d/.test(version) ? say('version', { version }) : version;
}

/** "My Book v1.2" */
export function imprintOf(settings: Settings): string {
  return [settings.title, versionOf(settings)].filter(Boolean).join(' ');
}
