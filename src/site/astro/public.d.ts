import type { AstroIntegration } from 'astro';

export interface Options {
  /** The book's folder, from the site's root. The default is `content`. */
  book?: string;
  /** Where in the site the book goes, such as `/rules`. The default is the root. */
  path?: string;
  /** False leaves out the PDFs, which are most of a build's time. */
  downloads?: boolean;
}

/** Mounts a book in an Astro site. */
export default function daggerdeck(options?: Options): AstroIntegration;
