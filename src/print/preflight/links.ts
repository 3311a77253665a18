import type { PlainPdf } from '../plain-pdf/read.ts';
import { Bytes, type Value } from '../plain-pdf/syntax.ts';

function namesIn(pdf: PlainPdf, tree: Value | undefined): [string, Value | undefined][] {
  const pairs = pdf.list(tree, 'Names');
  const own = pairs.flatMap((name, at): [string, Value | undefined][] =>
    name instanceof Bytes ? [[name.text, pairs[at + 1]]] : [],
  );
  return [...own, ...pdf.list(tree, 'Kids').flatMap((kid) => namesIn(pdf, kid))];
}

/** The pages, from 1, that hold a link to no page of this PDF and to no address. */
export function pagesWithDeadLinks(pdf: PlainPdf): number[] {
  const pages = new Set<Value | undefined>(pdf.pages);
  const names = new Map(namesIn(pdf, pdf.get(pdf.catalog, 'Names', 'Dests')));

  const isDead = (link: Value): boolean => {
    const address = pdf.get(link, 'A', 'URI');
    if (address instanceof Bytes) return !/^[a-z][a-z\d+.-]*:./i.test(address.text);
    const given = pdf.get(link, 'Dest') ?? pdf.get(link, 'A', 'D');
    const named = given instanceof Bytes ? names.get(given.text) : given;
    return !pages.has(pdf.list(pdf.get(named, 'D') ?? named)[0]);
  };

  return [...pages].flatMap((page, at) => {
    const links = pdf.list(page, 'Annots').filter((it) => pdf.get(it, 'Subtype') === 'Link');
    return links.some(isDead) ? [at + 1] : [];
  });
}
