import type { Source } from '../files/sources.ts';
import type { Chapter } from './chapters.ts';

/** A page's place in the book, before its content is resolved. */
export interface Entry {
  id: string;
  title: string;
  /** The path that it answers to: a file's without the extension, or a folder's for its index. */
  path: string;
  /** As problems name it. */
  file: string;
  /** Absent for a folder with no index page. */
  written?: { source: Source; chapter: Chapter };
  /** True for each page of a long file but the first. */
  continues: boolean;
  parent?: Entry;
}

/** The path of the book's own front page. */
export const FRONT = '.';
