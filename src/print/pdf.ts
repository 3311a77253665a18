import { ParseSpeeds, PDFDocument, PrintScaling } from 'pdf-lib';
import { packPdf } from './plain-pdf/pack.ts';
import { plainOf } from './plain-pdf/read.ts';

// pdf-lib would otherwise stamp the time, and the same book would give different bytes.
const UNSTAMPED = { updateMetadata: false };

export function openPdf(bytes: Uint8Array): Promise<PDFDocument> {
  return PDFDocument.load(bytes, { ...UNSTAMPED, parseSpeed: ParseSpeeds.Fastest });
}

/** An empty PDF to impose pages on. It asks the print dialog for actual size. */
export async function newPdf(title: string, language: string): Promise<PDFDocument> {
  const pdf = await PDFDocument.create(UNSTAMPED);
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setLanguage(language);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf;
}

export async function finishPdf(pdf: PDFDocument): Promise<Uint8Array> {
  return packPdf(await plainOf(pdf));
}
