import {
  PDFDict,
  PDFHexString,
  PDFName,
  type PDFArray,
  type PDFDocument,
  type PDFPage,
  type PDFRef,
} from 'pdf-lib';
import type { Tag } from './layout.tsx';

interface Element {
  ref: PDFRef;
  kids: PDFArray;
}

/** The structure that a screen reader follows. pdf-lib has nothing for it. */
export class TagTree {
  readonly #pdf: PDFDocument;
  readonly #document: Element;
  readonly #elements = new Map<Tag, Element>();
  /** Each page's number, followed by the element that each of its marked stretches belongs to. */
  readonly #owners: PDFArray;
  readonly #ownersOn = new Map<PDFPage, PDFArray>();
  #section: Element;

  constructor(pdf: PDFDocument) {
    const { context, catalog } = pdf;
    this.#pdf = pdf;
    this.#owners = context.obj([]);
    const kids = context.obj([]);
    const ref = context.register(
      context.obj({ Type: 'StructTreeRoot', K: kids, ParentTree: { Nums: this.#owners } }),
    );
    catalog.set(PDFName.of('StructTreeRoot'), ref);
    catalog.set(PDFName.of('MarkInfo'), context.obj({ Marked: true }));
    this.#section = this.#document = this.#add('Document', { ref, kids });
  }

  #add(name: string, parent: Element, alt?: string): Element {
    const { context } = this.#pdf;
    const kids = context.obj([]);
    const ref = context.register(
      context.obj({
        S: name,
        P: parent.ref,
        K: kids,
        ...(alt && { Alt: PDFHexString.fromText(alt) }),
        ...(name === 'TH' && { A: { O: 'Table', Scope: 'Column' } }),
      }),
    );
    parent.kids.push(ref);
    return { ref, kids };
  }

  #elementOf(tag: Tag): Element {
    const element =
      this.#elements.get(tag) ??
      this.#add(tag.name, tag.parent ? this.#elementOf(tag.parent) : this.#section, tag.alt);
    this.#elements.set(tag, element);
    return element;
  }

  #ownersOf(page: PDFPage): PDFArray {
    const known = this.#ownersOn.get(page);
    if (known) return known;
    const { context } = this.#pdf;
    const [key, owners] = [context.obj(this.#ownersOn.size), context.obj([])];
    page.node.set(PDFName.of('StructParents'), key);
    this.#owners.push(key);
    this.#owners.push(context.register(owners));
    this.#ownersOn.set(page, owners);
    return owners;
  }

  /** Adds a card or a sheet as a section, and gives its commands with their marks. */
  section(page: PDFPage, passages: { tag: Tag; commands: string }[]): string {
    const { context } = this.#pdf;
    const owners = this.#ownersOf(page);
    this.#section = this.#add('Sect', this.#document);
    // A paragraph that runs on from the last page starts again, since an element has one page.
    this.#elements.clear();
    const marked = passages.map(({ tag, commands }) => {
      const { ref, kids } = this.#elementOf(tag);
      const id = owners.size();
      owners.push(ref);
      kids.push(context.obj(id));
      context.lookup(ref, PDFDict).set(PDFName.of('Pg'), page.ref);
      return `/${tag.name} <</MCID ${id}>> BDC\n${commands}EMC\n`;
    });
    return marked.join('');
  }
}
