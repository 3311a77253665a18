import { EventEmitter } from 'node:events';
import type { Loaded } from '../../book/load.ts';
import { error, ProblemsFound, type Problem } from '../../kit/input/problem.ts';
import { draftOf, type Draft, type Printing } from './draft.ts';

export interface Previewed extends Printing {
  folder: string;
  /** Reads the book as it now stands. */
  load(): Promise<Omit<Loaded, 'skipped'>>;
}

/** The book as of one save. If that can't be shown, `draft` is the last that could, and is `stale`. */
export interface Save {
  name: string;
  problems: Problem[];
  draft?: Draft;
  stale?: boolean;
}

export function problemsOf(fault: unknown, folder: string): Problem[] {
  if (fault instanceof ProblemsFound) return fault.problems;
  const message = fault instanceof Error ? fault.message : String(fault);
  return [error({ file: folder }, 'preview', message, 'Save again to have another try.')];
}

/** Reads the book once for each save, in turn. It emits `saved` as soon as there is a new one. */
export class Saves extends EventEmitter {
  /** The last that was read. */
  shown: Save = { name: '', problems: [] };
  /** Ends when `shown` has caught up. */
  reading: Promise<void> = Promise.resolve();
  /** Runs after each reading, which lasts until it ends. */
  afterReading?: () => Promise<void>;
  /** With the time in it, a page left open reloads when the preview is started again. */
  private readonly started = Date.now();
  private count = 0;
  private readonly book: Previewed;

  constructor(book: Previewed) {
    super();
    this.setMaxListeners(Infinity);
    this.book = book;
  }

  get name(): string {
    return `${this.started}-${this.count}`;
  }

  saved(): void {
    this.count += 1;
    const { name } = this;
    // A later save that is already waiting its turn makes this one needless.
    this.reading = this.reading.then(() => (name === this.name ? this.read(name) : undefined));
    this.emit('saved');
  }

  private async read(name: string): Promise<void> {
    const stale = { name, draft: this.shown.draft, stale: true };
    try {
      const { book, excerpt, problems } = await this.book.load();
      this.shown = book
        ? { name, problems, draft: draftOf(book, excerpt, this.book) }
        : { ...stale, problems };
      await this.afterReading?.();
    } catch (fault) {
      this.shown = { ...stale, problems: problemsOf(fault, this.book.folder) };
    }
  }
}
