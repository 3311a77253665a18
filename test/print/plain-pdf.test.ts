import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { bundledFonts } from '../../src/book/fonts.ts';
import { packPdf } from '../../src/print/plain-pdf/pack.ts';
import { PlainPdf } from '../../src/print/plain-pdf/read.ts';
import { Bytes, Ref, Scanner, type Value } from '../../src/print/plain-pdf/syntax.ts';
import { typeset } from '../../src/print/typst.ts';

test('reads each kind of value, up to an operator', () => {
  const values: Value[] = [];
  const source = String.raw`-1.5 /Name % aside
    (a (b) \) \n\1018) <4142> [1 2 0 R] << /On true /In <</Deep 3>> >> Tj 9`;
  expect(new Scanner(source).readInto(values)).toBe('Tj');
  expect(values).toEqual([
    -1.5,
    'Name',
    new Bytes('a (b) ) \nA8'),
    new Bytes('AB'),
    [1, new Ref(2)],
    new Map<string, Value>([
      ['On', 'true'],
      ['In', new Map([['Deep', 3]])],
    ]),
  ]);
});

test('packing shrinks a tagged PDF, and pdf-lib finds every object unchanged', async () => {
  // The bookmarks hold words that a careless reader would take for the file's own syntax.
  const source = '#for n in range(300) [= endobj trailer startxref endstream\nRow #n\n]';
  const plain = typeset({
    name: 'a.pdf',
    fonts: bundledFonts(),
    files: { 'main.typ': source },
  }).pdf('tagged');
  const packed = packPdf(new PlainPdf(plain));
  const objectsOf = async (bytes: Uint8Array) => {
    const { context } = await PDFDocument.load(bytes, {
      updateMetadata: false,
      throwOnInvalidObject: true,
    });
    return context.enumerateIndirectObjects().map(([ref, object]) => `${ref} ${object}`);
  };
  expect(await objectsOf(packed)).toEqual(await objectsOf(plain));
  expect(packed.length).toBeLessThan(plain.length / 2);
});
