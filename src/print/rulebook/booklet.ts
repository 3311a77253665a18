import { Duplex, PDFObjectCopier } from 'pdf-lib';
import type { Settings } from '../../book/book.ts';
import { folded, landscape, type Paper } from '../papers.ts';
import { drawForm, finishPdf, formOf, newPdf, openPdf } from '../pdf.ts';

/** The leaves, from 0, on each side of each sheet: left, then right. The outer sheet is first. */
export function foldingOrder(leaves: number): [number, number][] {
  return Array.from({ length: leaves / 2 }, (_, side) =>
    side % 2 === 0 ? [leaves - 1 - side, side] : [side, leaves - 1 - side],
  );
}

/**
 * `source` ends with a ruled page, and a back cover if it has a front one. The ruled page is used
 * up to three times, or not at all, to bring the leaves to a multiple of four.
 */
export async function imposeBooklet(
  source: Uint8Array,
  paper: Paper,
  settings: Settings,
): Promise<Uint8Array> {
  const booklet = await newPdf(settings.title, settings.language);
  booklet.catalog.getOrCreateViewerPreferences().setDuplex(Duplex.DuplexFlipShortEdge);
  const opened = await openPdf(source);
  const copier = PDFObjectCopier.for(opened.context, booklet.context);
  const pages = opened
    .getPages()
    .map((page) => ({ ...page.getSize(), form: formOf(page, page.getSize()) }));
  const back = (settings.frontMatter?.includes('cover') ?? true) ? pages.splice(-1) : [];
  const ruled = pages.splice(-1);
  const spare = (4 - ((pages.length + back.length) % 4)) % 4;
  const padding = Array.from({ length: spare }, () => ruled).flat();
  const leaves = [...pages, ...padding, ...back];

  const [sheet, half] = [landscape(paper), folded(paper)];
  for (const pair of foldingOrder(leaves.length)) {
    const side = booklet.addPage([sheet.width, sheet.height]);
    for (const [at, leaf] of pair.flatMap((number) => leaves[number] ?? []).entries()) {
      const scale = Math.min(half.width / leaf.width, half.height / leaf.height);
      const [width, height] = [leaf.width * scale, leaf.height * scale];
      const [x, y] = [(at + 0.5) * half.width - width / 2, (half.height - height) / 2];
      drawForm(side, copier.copy(leaf.form), [scale, 0, 0, scale, x, y]);
    }
  }
  return finishPdf(booklet);
}
