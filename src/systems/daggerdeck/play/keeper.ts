import { freshSeed } from '../../../kit/widgets/seed.ts';
import type { Evening } from './evening.ts';
import { makeSave, parseSave } from './save.ts';
import type { Shelf } from './shelf.ts';

/** Ids sort by age. */
function freshId(): string {
  return `${Date.now().toString(36)}-${(freshSeed() >>> 0).toString(36)}`;
}

/** Keeps the open table and its save in step. It never writes over text that it hasn't read. */
export class Keeper {
  readonly shelf: Shelf;
  evening?: Evening;
  /** False while the last change is only in this tab. */
  saved: boolean;
  /** Another tab moved first, so this tab's last move was not made. */
  overtaken = false;
  private id = '';
  /** The save as this tab last saw it. */
  private seen?: string;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.saved = shelf.works();
    const id = shelf.current();
    if (id) this.open(id);
  }

  open(id: string): void {
    const text = this.shelf.read(id);
    const opened = parseSave(text ?? '');
    if (!opened.ok) return;
    this.id = id;
    this.seen = text;
    this.evening = opened.evening;
    this.overtaken = false;
    this.saved = this.shelf.works();
    this.shelf.setCurrent(id);
  }

  start(evening: Evening): void {
    this.id = freshId();
    this.seen = undefined;
    this.write(evening);
  }

  close(): void {
    this.evening = undefined;
    this.shelf.setCurrent(undefined);
  }

  /** Takes up what another tab has saved. True if there was anything. */
  follow(): boolean {
    const text = this.shelf.read(this.id);
    if (!this.evening || text === this.seen) return false;
    if (text === undefined) {
      this.write(this.evening);
      return false;
    }
    const opened = parseSave(text);
    // What can't be read stays as it is, and so do moves that only this tab has.
    if (!opened.ok || !this.saved) {
      this.start(this.evening);
      return false;
    }
    this.seen = text;
    this.evening = opened.evening;
    return true;
  }

  /** A change that was made to a stale table is dropped. */
  change(evening: Evening): void {
    if (this.follow()) this.overtaken = true;
    else this.write(evening);
  }

  private write(evening: Evening): void {
    const text = makeSave(evening);
    this.evening = evening;
    this.overtaken = false;
    this.saved = this.shelf.write(this.id, text);
    if (!this.saved) return;
    this.seen = text;
    this.shelf.setCurrent(this.id);
  }
}
