import { PDFName, StandardFonts } from 'pdf-lib';
import { expect, test } from 'vitest';
import { bundledFonts } from '../../src/book/fonts.ts';
import { newPdf, openPdf } from '../../src/print/pdf.ts';
import { inset, preflight, type PreflightJob } from '../../src/print/preflight.ts';
import { typeset } from '../../src/print/typst.ts';
import { picture } from './rulebook/books.ts';

const fonts = bundledFonts();
const START = `#set page(width: 200pt, height: 200pt, margin: 20pt)
#set text(font: "Source Serif 4", fallback: false)\n`;
const job: PreflightJob = { name: 'proof.pdf', fonts, boxes: (_, size) => [inset(size, 20)] };

function pdfOf(source: string, files = {}) {
  const made = typeset({
    name: 'proof.pdf',
    fonts,
    files: { 'main.typ': START + source, ...files },
  });
  return openPdf(made.pdf('tagged'));
}

async function causesOf(source: string) {
  return (await preflight(await pdfOf(source), job)).map((it) => it.cause);
}

test('a sound PDF has no problems', async () => {
  const source =
    '= Top <top>\n#lorem(80) (nested (brackets)) #link(<top>)[up] #link("https://example.org")[out]';
  expect(await causesOf(source)).toEqual([]);
});

test.each([
  [
    'a font that is not the book’s',
    '#text(font: "Libertinus Serif")[One #pagebreak() Two]',
    'stray-font',
  ],
  ['a character that no font has', 'Gate 門', 'missing-glyph'],
  ['a word past the right edge', 'm'.repeat(18), 'overflow'],
  ['a block past the foot', '#block(breakable: false, lorem(80))', 'overflow'],
  ['turned text past the top', '#rotate(-90deg)[Turned on its side]', 'overflow'],
])('finds %s, once', async (_, source, cause) => {
  expect(await causesOf(source)).toEqual([cause]);
});

test('warns of an image under 150 dpi, and says how large it should be', async () => {
  const files = { 'a.png': await picture('png', 149, 20), 'b.png': await picture('png', 150, 20) };
  const pdf = await pdfOf('#image("a.png", width: 1in) #image("b.png", width: 1in)', files);
  expect(await preflight(pdf, job)).toEqual([
    {
      severity: 'warning',
      cause: 'low-resolution',
      file: 'proof.pdf',
      message:
        'An image of 149 × 20 pixels prints at 149 dpi on page 1 of proof.pdf, and will look blurred.',
      fix: 'Use a copy at least 150 pixels wide, or an SVG.',
    },
  ]);
});

test('finds a font that is not embedded', async () => {
  const pdf = await newPdf('Proof', 'en');
  pdf
    .addPage()
    .drawText('Hello', { x: 50, y: 50, font: await pdf.embedFont(StandardFonts.Helvetica) });
  expect(await preflight(pdf, job)).toMatchObject([{ cause: 'font-not-embedded' }]);
});

test('finds a link to a page that is gone, and one to no address', async () => {
  const pdf = await pdfOf(
    '#link(<end>)[on] #pagebreak() #link("nowhere")[out] #pagebreak() End <end>',
  );
  pdf.removePage(2);
  const reopened = await openPdf(await pdf.save());
  expect(reopened.getPage(0).node.has(PDFName.of('Annots'))).toBe(true);
  expect((await preflight(reopened, job)).map((it) => it.message)).toEqual([
    'A link on page 1 of proof.pdf leads nowhere.',
    'A link on page 2 of proof.pdf leads nowhere.',
  ]);
});

test('reads pages that are imposed on a sheet, where they land', async () => {
  const causesAt = async (x: number) => {
    const sheet = await newPdf('Proof', 'en');
    const leaf = await sheet.embedPage((await pdfOf('Edge to edge')).getPage(0));
    sheet.addPage([400, 200]).drawPage(leaf, { x });
    return (await preflight(sheet, job)).map((it) => it.cause);
  };
  expect(await causesAt(200)).toEqual([]);
  expect(await causesAt(330)).toEqual(['overflow']);
});
