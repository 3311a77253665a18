/** The part of `localStorage` that is used. Even naming it can throw, so it is asked for each time. */
export type Store = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** One book's saved tables, each under a key of its own, so that starting one never harms another. */
export class Shelf {
  private readonly prefix: string;
  private readonly lasting: Store;
  private readonly tab: Store;

  constructor(slug: string, lasting: Store, tab: Store) {
    this.prefix = `daggerdeck:${slug}:`;
    this.lasting = lasting;
    this.tab = tab;
  }

  private attempt<Answer>(use: () => Answer): Answer | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  private keyOf(id: string): string {
    return `${this.prefix}table:${id}`;
  }

  /** Whether anything can be saved at all. */
  works(): boolean {
    const key = `${this.prefix}probe`;
    const probe = (): true => {
      this.lasting().setItem(key, '');
      this.lasting().removeItem(key);
      return true;
    };
    return this.attempt(probe) ?? false;
  }

  /** Newest first. */
  ids(): string[] {
    const start = this.keyOf('');
    const keys = this.attempt(() => {
      const store = this.lasting();
      return Array.from({ length: store.length }, (_, at) => store.key(at) ?? '');
    });
    const ids = keys?.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    return ids?.sort().reverse() ?? [];
  }

  read(id: string): string | undefined {
    return this.attempt(() => this.lasting().getItem(this.keyOf(id))) ?? undefined;
  }

  /** False if storage is blocked or full. */
  write(id: string, text: string): boolean {
    const write = (): true => {
      this.lasting().setItem(this.keyOf(id), text);
      return true;
    };
    return this.attempt(write) ?? false;
  }

  remove(id: string): void {
    this.attempt(() => this.lasting().removeItem(this.keyOf(id)));
  }

  /** The table that this tab had open, else the one that any tab opened last. */
  current(): string | undefined {
    const from = (store: Store): string | null | undefined =>
      this.attempt(() => store().getItem(`${this.prefix}current`));
    return (from(this.tab) ?? from(this.lasting)) || undefined;
  }

  setCurrent(id: string | undefined): void {
    for (const store of [this.tab, this.lasting]) {
      this.attempt(() => store().setItem(`${this.prefix}current`, id ?? ''));
    }
  }
}
