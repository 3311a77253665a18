import type { PDFDict, PDFDocument, PDFRef } from 'pdf-lib';
import { formOf } from '../pdf.ts';
import type { PlainPdf } from '../plain-pdf/read.ts';
import type { Bytes } from '../plain-pdf/syntax.ts';
import { passagesOf, type Face } from './face.ts';
import type { Tag } from './layout.tsx';

/** A compiled face, taken apart. Readers find tags only in a page's own commands, not in a form's. */
export interface Plate {
  /** A form with all that a screen reader passes over. */
  art: PDFRef;
  /** The commands that draw each passage. */
  passages: { tag: Tag; commands: string }[];
  /** What those commands name. */
  resources?: PDFDict;
}

/** Typst starts each stretch of tagged commands with its number, and ends it with `EMC`. */
const MARKED = /^\/\w+ <<[^>]*\/MCID \d+[^>]*>> BDC\n/m;

/** `plain` and `pdf` are the same file, with a page for each face. */
export function platesOf(faces: Face[], plain: PlainPdf, pdf: PDFDocument): Map<Face, Plate> {
  const pages = plain.pages;
  // Each page's key, followed by the figure that each of its stretches belongs to.
  const figures = plain.list(plain.catalog, 'StructTreeRoot', 'ParentTree', 'Nums');
  const plateOf = (face: Face, at: number): Plate => {
    const [stream = 0] = plain.list(pages[at], 'Contents');
    const [art = '', ...marked] = plain.contentOf(stream).split(MARKED);
    const stretches = marked.map((commands) => commands.replace(/EMC\s*$/, ''));
    const page = pdf.getPage(at);
    if (face.isDecoration) {
      return { art: formOf(page, face, face.bleed, art + stretches.join('')), passages: [] };
    }
    const key = plain.get(pages[at], 'StructParents');
    const numbers = plain
      .list(figures[figures.indexOf(key ?? NaN) + 1])
      .map((figure) => Number((plain.get(figure, 'Alt') as Bytes | undefined)?.text));
    const passages = passagesOf(face).map(({ tag }, number) => ({
      tag,
      commands: stretches.filter((_, stretch) => numbers[stretch] === number).join(''),
    }));
    return { art: formOf(page, face, face.bleed, art), passages, resources: page.node.Resources() };
  };
  return new Map(faces.map((face, at) => [face, plateOf(face, at)]));
}
