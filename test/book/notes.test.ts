import { describe, expect, test } from 'vitest';
import { cleanBook, page, RULES } from './books.ts';

describe.each([
  ['%%', '%%'],
  ['{/* ', ' */}'],
])('a note in %s %s', (open, close) => {
  const noted = (text) => text.replaceAll('«', open).replaceAll('»', close);

  test.each([
    ['in a line', 'a «x» b«x», c «x». «x»d', 'p(a b, c. d)'],
    ['before a heading', 'a\n\n«x» ## b «x»', 'p(a) h2#b(b)'],
    ['over lines', 'a «x\nx\nx» b', 'p(a b)'],
    ['over paragraphs', 'a\n\n«\n## x\n\n- x\n\n<Note>\n»\n\nb', 'p(a) p(b)'],
    ['around code', '«\n```example\nx\n```\n»\na «it`s x» b «x» `c`', 'p(a b inlineCode(c))'],
    ['between rows', '| a |\n|-|\n«x»\n| b «x | x» |', 'table(tr(td(a)) tr(td(b)))'],
    ['in a list', 'a\n- «x»\n- b\n\n    «x»\n- c', 'p(a) list(li(p(b)) li(p(c)))'],
    ['in a quote', '> a\n> «x\n> x»\n> b', 'blockquote(p(a b))'],
    ['in a component', '<Note title="a «x»">\n    «x»\n    b\n</Note>', 'note<note: a>(p(b))'],
    ['in emphasis', '**«x» a «x»** b «x»*c*', 'p(strong(a) b emphasis(c))'],
    ['in a link', '[a «x»](other.md)', 'p(link<other>(a))'],
    ['in inline code', '`«a»` ``b ` «c»`` «x»', 'p(inlineCode(«a») inlineCode(b ` «c»))'],
    ['in fenced code', '~~~\n«a\n~~~\n«x»\n- ```\n  «b»\n  ```', 'code(«a) list(li(code(«b»)))'],
    ['in indented code', 'a\n\n    «b\n\n«x»', 'p(a) code(«b)'],
    ['in HTML code', '<code>«a»</code> <!-- « --> b «x»', 'p(inlineCode(«a») b)'],
  ])('%s', async (_, markdown, tree) => {
    const { site, print, found } = await page(noted(markdown));
    expect(found).toEqual([]);
    expect([site, print]).toEqual([noted(tree), noted(tree)]);
  });

  test('reaches no title, summary, credit, notice, card or example', async () => {
    const files = {
      'book.yaml': 'title: "Salt «SECRET»"',
      LICENSE: 'Free. «SECRET\n\nSECRET»',
      'index.md':
        '«SECRET»\n# Front «SECRET»\n\n<Credits />\n<AidCard title="A">b «SECRET»</AidCard>',
      'b.mdx': `---\ntitle: "B «SECRET»"\nsummary: "C «SECRET»"\ncredit: "D «SECRET»"\n---
\`\`\`example
title: "E «SECRET»"
story: "F «SECRET»"
game: ebb
hand: JH 4S
deck: 5C
steps: [{ do: roll, play: JH, say: "G «SECRET»", expect: { total: 16 } }]
\`\`\``,
    };
    const book = await cleanBook({
      ...RULES,
      ...Object.fromEntries(Object.entries(files).map(([name, text]) => [name, noted(text)])),
    });
    expect(book.pages.site.slice(0, 2)).toMatchObject([
      { title: 'Front' },
      { title: 'B', summary: 'C', tree: { children: [{ title: 'E' }] } },
    ]);
    expect(JSON.stringify(book)).not.toMatch(/secret/i);
  });

  test('moves no later problem off its line', async () => {
    const { found } = await page(noted('«x»\na «x\n\nx» b\n\n[c](gone.md)\n\n<Rol />'));
    expect(found).toEqual(['warning dead-link index.mdx:6', 'error unknown-component index.mdx:8']);
  });

  test('that is never closed prints, with a hint', async () => {
    const { site, found } = await page(noted('a\n\n«b'));
    expect([site, found]).toEqual([noted('p(a) p(«b)'), ['hint unclosed-note index.mdx:3']]);
  });
});

test.each([
  'import x from "y"',
  "import { A, B } from 'y'",
  'import "./y.css"',
  'export const x = 1',
  'export default x',
])('%s prints as typed, with a hint in .mdx alone', async (line) => {
  const markdown = `${line}\n\n\`\`\`\n${line}\n\`\`\``;
  const site = `p(${line}) code(${line})`;
  expect(await page(markdown)).toMatchObject({ site, found: ['hint module-line index.mdx:1'] });
  expect(await page(markdown, {}, 'index.md')).toMatchObject({ site, found: [] });
});
