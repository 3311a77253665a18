import GithubSlugger, { slug } from 'github-slugger';
import { looseName } from '../names.ts';
import type { Target } from '../../kit/components/nodes.ts';

/** The places in one file that links can reach. Ids are GitHub's, so links made there still work. */
export class Anchors {
  readonly #slugger = new GithubSlugger();
  readonly #exact = new Map<string, Target>();
  readonly #loose = new Map<string, Target>();

  #add(name: string, target: Target): void {
    if (!this.#exact.has(name)) this.#exact.set(name, target);
    if (!this.#loose.has(looseName(name))) this.#loose.set(looseName(name), target);
  }

  #idFor(words: string): string {
    return this.#slugger.slug(looseName(slug(words)) === '' ? 'section' : words);
  }

  claim(words: string, page: string): string {
    const anchor = this.#idFor(words);
    this.#add(anchor, { page, anchor });
    return anchor;
  }

  /** For an id that the author wrote, which wins over a heading that happens to match it. */
  claimWritten(id: string, page: string): string {
    const anchor = this.claim(id, page);
    this.#exact.set(id, { page, anchor });
    return anchor;
  }

  /** A heading that became its page's title leads to the top of that page. */
  claimTitle(words: string, page: string): void {
    this.#add(this.#idFor(words), { page });
  }

  /** With `exactly`, capitals and punctuation must match too. */
  find(name: string, exactly = false): Target | undefined {
    return this.#exact.get(name) ?? (exactly ? undefined : this.#loose.get(looseName(name)));
  }

  names(): string[] {
    return [...this.#exact.keys()];
  }
}
