import { expect, test } from 'vitest';
import { bundledFonts } from '../../src/book/fonts.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { ownFamily } from '../../src/print/own-family.ts';
import { PlainPdf } from '../../src/print/plain-pdf/read.ts';
import { preflight } from '../../src/print/preflight.ts';
import { typeset } from '../../src/print/typst.ts';
import { readPdf } from './read-pdf.ts';

const START =
  '#set document(title: "T", date: none)\n#set text(font: "Source Sans 3", fallback: false)\n';

function made(source: string, files = {}) {
  return typeset({
    name: 'out.pdf',
    fonts: bundledFonts(),
    files: { 'main.typ': START + source, ...files },
  });
}

test('sets text from JSON as it was typed, and answers queries', async () => {
  const typed = '#panic() *a* $b$ @c';
  const document = made('#json("a.json") #metadata(7)<seven>', { 'a.json': JSON.stringify(typed) });
  expect((await readPdf(document.pdf('ua-1'))).text).toBe(typed);
  expect(document.query('seven')).toEqual([7]);
});

test('a job reads only its own files, and sees them afresh', async () => {
  made('#read("a.txt")', { 'a.txt': 'first' });
  expect((await readPdf(made('#read("a.txt")', { 'a.txt': 'second' }).pdf('tagged'))).text).toBe(
    'second',
  );
  expect(() => made('#read("a.txt")')).toThrow(/file not found/);
  expect(() => made('#read("../a.txt")')).toThrow(/access denied/);
});

test('what Typst refuses becomes a problem that names the output', () => {
  expect(() => made('#missing')).toThrow(ProblemsFound);
  expect(() => made('#missing')).toThrow(
    "out.pdf: This can't be typeset: unknown variable: missing.",
  );
  expect(() => made('門').pdf('ua-1')).toThrow(/^out\.pdf: .*"門".* could not be displayed/);
});

test('a family’s own name reaches only the book’s cuts of it', async () => {
  // Typst carries every cut of Libertinus, as a machine with that font installed would.
  const [regular] = bundledFonts().faces.filter((it) => it.family === 'Source Serif 4');
  const fonts = { ...bundledFonts(), faces: [{ ...regular!, family: 'Libertinus Serif' }] };
  const causesIn = async (family: string) => {
    const files = {
      'main.typ': `#set text(font: "${family}", fallback: false)\nOne *two* _three_`,
    };
    const pdf = new PlainPdf(typeset({ name: 'out.pdf', fonts, files }).pdf('tagged'));
    return (await preflight(pdf, { name: 'out.pdf', fonts })).map((it) => it.cause);
  };
  expect(await causesIn('Libertinus Serif')).toContain('stray-font');
  expect(await causesIn(ownFamily('Libertinus Serif'))).toEqual([]);
});
