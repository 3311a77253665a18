import { inflateSync } from 'node:zlib';
import type { PDFDocument } from 'pdf-lib';
import { Ref, Scanner, type Dict, type Value } from './syntax.ts';

/**
 * A PDF as Typst writes it, and as pdf-lib can: one table of objects, and none of them packed.
 * Objects are read only when asked for. Most of a tagged book's are tags that no check needs, and
 * loading and saving them through pdf-lib takes longer than the typesetting.
 */
export class PlainPdf {
  /** The file, with a byte to each character. */
  readonly text: string;
  /** Where each object lies in `text`, in the file's order. */
  readonly spans = new Map<number, [start: number, end: number]>();
  /** The source of the trailer's dictionary. */
  readonly trailer: string;
  readonly #objects = new Map<number, Value | undefined>();
  readonly #streamStarts = new Map<Value | undefined, number>();

  constructor(bytes: Uint8Array) {
    const text = (this.text = Buffer.from(bytes).toString('latin1'));
    const end = text.lastIndexOf('startxref');
    const table = parseInt(text.slice(end + 'startxref'.length), 10);
    if (!text.startsWith('xref', table)) throw new Error('This PDF is already packed.');
    const [rows = '', trailer = ''] = text.slice(table, end).split('trailer');
    this.trailer = trailer.trim();

    const starts = [...rows.matchAll(/(\d{10}) \d{5} n/g)].map(([, start]) => Number(start));
    for (const [at, start] of starts.sort((one, other) => one - other).entries()) {
      this.spans.set(parseInt(text.slice(start, start + 12), 10), [start, starts[at + 1] ?? table]);
    }
  }

  #read(id: number): Value | undefined {
    const [start] = this.spans.get(id) ?? [this.text.length];
    const scanner = new Scanner(this.text, start);
    const values: Value[] = [];
    scanner.readInto([]);
    if (scanner.readInto(values) === 'stream') {
      this.#streamStarts.set(values[0], this.text.indexOf('\n', scanner.at) + 1);
    }
    return values[0];
  }

  resolve(value: Value | undefined): Value | undefined {
    if (!(value instanceof Ref)) return value;
    if (!this.#objects.has(value.id)) this.#objects.set(value.id, this.#read(value.id));
    return this.#objects.get(value.id);
  }

  /** Follows keys through dictionaries and references. */
  get(from: Value | undefined, ...keys: string[]): Value | undefined {
    let value = this.resolve(from);
    for (const key of keys) value = value instanceof Map ? this.resolve(value.get(key)) : undefined;
    return value;
  }

  /** As `get`, for a list. One value counts as a list of one. */
  list(from: Value | undefined, ...keys: string[]): Value[] {
    const value = this.get(from, ...keys) ?? [];
    return (Array.isArray(value) ? value : [value]).flatMap((it) => [this.resolve(it) ?? 0]);
  }

  get catalog(): Value | undefined {
    const values: Value[] = [];
    new Scanner(this.trailer).readInto(values);
    return this.get(values[0], 'Root');
  }

  get pages(): Dict[] {
    const leaves = (node: Value | undefined): Dict[] =>
      node instanceof Map && node.get('Type') === 'Page'
        ? [node]
        : this.list(node, 'Kids').flatMap(leaves);
    return leaves(this.get(this.catalog, 'Pages'));
  }

  /** The commands that a page's or a form's stream holds. */
  contentOf(stream: Value): string {
    const start = this.#streamStarts.get(stream) ?? 0;
    const stored = this.text.slice(start, start + Number(this.get(stream, 'Length')));
    if (!this.get(stream, 'Filter')) return stored;
    return inflateSync(Buffer.from(stored, 'latin1')).toString('latin1');
  }
}

export async function plainOf(pdf: PDFDocument): Promise<PlainPdf> {
  const options = {
    useObjectStreams: false,
    objectsPerTick: Infinity,
    updateFieldAppearances: false,
  };
  return new PlainPdf(await pdf.save(options));
}
