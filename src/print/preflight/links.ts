import { PDFArray, PDFDict, PDFHexString, PDFName, PDFString, type PDFDocument } from 'pdf-lib';
import type { PDFObject } from 'pdf-lib';

const key = PDFName.of;

function wordsOf(object: PDFObject | undefined): string | undefined {
  const isText = object instanceof PDFString || object instanceof PDFHexString;
  return isText || object instanceof PDFName ? object.decodeText() : undefined;
}

function addNames(tree: PDFDict | undefined, names: Map<string, PDFObject | undefined>): void {
  const pairs = tree?.lookupMaybe(key('Names'), PDFArray);
  for (let at = 0; pairs && at < pairs.size(); at += 2) {
    names.set(wordsOf(pairs.lookup(at)) ?? '', pairs.lookup(at + 1));
  }
  const kids = tree?.lookupMaybe(key('Kids'), PDFArray);
  for (let at = 0; kids && at < kids.size(); at++) addNames(kids.lookup(at, PDFDict), names);
}

/** The pages, from 1, that hold a link to no page of this PDF and to no address. */
export function pagesWithDeadLinks(pdf: PDFDocument): number[] {
  const pages = pdf.getPages();
  const refs = new Set<PDFObject | undefined>(pages.map((page) => page.ref));
  const names = new Map<string, PDFObject | undefined>();
  const nameTrees = pdf.catalog.lookupMaybe(key('Names'), PDFDict);
  addNames(nameTrees?.lookupMaybe(key('Dests'), PDFDict), names);

  const isDead = (link: PDFDict): boolean => {
    const action = link.lookupMaybe(key('A'), PDFDict);
    const address = wordsOf(action?.lookup(key('URI')));
    if (address !== undefined) return !/^[a-z][a-z\d+.-]*:./i.test(address);
    const given = link.lookup(key('Dest')) ?? action?.lookup(key('D'));
    const named = names.get(wordsOf(given) ?? '') ?? given;
    const destination = named instanceof PDFDict ? named.lookup(key('D')) : named;
    return !(destination instanceof PDFArray && refs.has(destination.get(0)));
  };

  return pages.flatMap((page, at) => {
    const notes = (page.node.Annots()?.asArray() ?? []).map((it) =>
      pdf.context.lookup(it, PDFDict),
    );
    return notes.some((it) => it.get(key('Subtype')) === key('Link') && isDead(it)) ? [at + 1] : [];
  });
}
