import { freshSeed } from '../../../kit/widgets/seed.ts';
import type { LoggedTable } from './logged-table.ts';
import { makeSave, parseSave } from './save.ts';

/** The part of `localStorage` that is used. Even naming it can throw, so it is asked for each time. */
export type BrowserStorage = () => Pick<
  Storage,
  'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'
>;

/** One book's saved tables, each under a key of its own, so that starting one never harms another. */
export class TableStore {
  private readonly prefix: string;
  private readonly lasting: BrowserStorage;
  private readonly tab: BrowserStorage;

  constructor(slug: string, lasting: BrowserStorage, tab: BrowserStorage) {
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
    const from = (store: BrowserStorage): string | null | undefined =>
      this.attempt(() => store().getItem(`${this.prefix}current`));
    return (from(this.tab) ?? from(this.lasting)) || undefined;
  }

  setCurrent(id: string | undefined): void {
    for (const store of [this.tab, this.lasting]) {
      this.attempt(() => store().setItem(`${this.prefix}current`, id ?? ''));
    }
  }
}

/** Ids sort by age. */
function freshId(): string {
  return `${Date.now().toString(36)}-${(freshSeed() >>> 0).toString(36)}`;
}

/** When a table was dealt, which is the only date that the first saves had. */
export function dealtAt(id: string): number | undefined {
  return new Date(parseInt(id, 36)).getTime() || undefined;
}

/** Keeps the open table and its save in step. It never writes over text that it hasn't read. */
export class Autosave {
  readonly store: TableStore;
  logged?: LoggedTable;
  /** False while the last change is only in this tab. */
  saved: boolean;
  /** Another tab moved first, so this tab's last move was not made. */
  overtaken = false;
  id = '';
  /** The save as this tab last saw it. */
  private seen?: string;

  constructor(store: TableStore) {
    this.store = store;
    this.saved = store.works();
    const id = store.current();
    if (id) this.open(id);
  }

  open(id: string): void {
    const text = this.store.read(id);
    const opened = parseSave(text ?? '');
    if (!opened.ok) return;
    this.id = id;
    this.seen = text;
    this.logged = opened.logged;
    this.overtaken = false;
    this.saved = this.store.works();
    this.store.setCurrent(id);
  }

  start(logged: LoggedTable): void {
    this.id = freshId();
    this.seen = undefined;
    this.write(logged);
  }

  close(): void {
    this.logged = undefined;
    this.store.setCurrent(undefined);
  }

  /** Takes up what another tab has saved. True if there was anything. */
  follow(): boolean {
    const text = this.store.read(this.id);
    if (!this.logged || text === this.seen) return false;
    if (text === undefined) {
      this.write(this.logged);
      return false;
    }
    const opened = parseSave(text);
    // What can't be read stays as it is, and so do moves that only this tab has.
    if (!opened.ok || !this.saved) {
      this.start(this.logged);
      return false;
    }
    this.seen = text;
    this.logged = opened.logged;
    return true;
  }

  /** A change that was made to a stale table is dropped. */
  change(logged: LoggedTable): void {
    if (this.follow()) this.overtaken = true;
    else this.write(logged);
  }

  private write(logged: LoggedTable): void {
    const text = makeSave(logged);
    this.logged = logged;
    this.overtaken = false;
    this.saved = this.store.write(this.id, text);
    if (!this.saved) return;
    this.seen = text;
    this.store.setCurrent(this.id);
  }
}
