import { deflateSync } from 'node:zlib';
import { packObjects, type PdfObject } from './pack.ts';
import type { PlainPdf } from './read.ts';

/** Drawing commands as a stream holds them. */
export function deflated(commands: string): Uint8Array {
  // A copy, since zlib's own result holds on to a far larger buffer.
  return Buffer.from(deflateSync(Buffer.from(commands, 'latin1'), { level: 3 }));
}

/** Any text, as a PDF string. */
export function textString(text: string): string {
  return `<FEFF${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
}

/**
 * A PDF whose objects are given as source text. A deck's ten files have some 100,000 tags between
 * them, which pdf-lib takes longer to build and save than the cards take to typeset.
 */
export class PdfWriter {
  readonly #objects: PdfObject[] = [];
  readonly #source: PlainPdf;
  readonly #copies = new Map<number, string>();

  /** `source` is the file that objects are copied from. */
  constructor(source: PlainPdf) {
    this.#source = source;
  }

  /** Gives a reference to the object. With no body yet, `set` must follow. */
  add(body = ''): string {
    return `${this.#objects.push({ id: this.#objects.length + 1, body })} 0 R`;
  }

  set(ref: string, body: string, stream?: Uint8Array): void {
    const id = parseInt(ref, 10);
    this.#objects[id - 1] = { id, body, stream };
  }

  setStream(ref: string, keys: string, packed: Uint8Array, filter: string): void {
    this.set(ref, `<<${keys}/Filter/${filter}/Length ${packed.length}>>`, packed);
  }

  addStream(keys: string, packed: Uint8Array): string {
    const ref = this.add();
    this.setStream(ref, keys, packed, 'FlateDecode');
    return ref;
  }

  /** An object of the source, with all that it refers to. Each is copied once. */
  copy(id: number): string {
    const known = this.#copies.get(id);
    if (known) return known;
    const ref = this.add();
    this.#copies.set(id, ref);
    const whole = this.#source.text.slice(...(this.#source.spans.get(id) ?? [0, 0]));
    const body = whole.slice(whole.indexOf('obj') + 'obj'.length, whole.lastIndexOf('endobj'));
    const end = body.search(/\bstream\r?\n|$/);
    const keys = body.slice(0, end).replace(/\b(\d+) 0 R\b/g, (_, it) => this.copy(Number(it)));
    this.set(ref, keys + body.slice(end));
    return ref;
  }

  /** `trailer` has the keys that lead to the rest, such as `/Root`. */
  finish(trailer: string): Uint8Array {
    return packObjects(this.#objects, `<<${trailer}>>`);
  }
}
