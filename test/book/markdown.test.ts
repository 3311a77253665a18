import { describe, expect, test } from 'vitest';
import { page } from './books.ts';

async function gives(markdown: string, tree: string, problems: string[] = []) {
  for (const name of ['index.md', 'index.mdx']) {
    const { site, print, found } = await page(markdown, {}, name);
    expect(found.map((it) => it.replace(` ${name}`, ''))).toEqual(problems);
    expect(site).toBe(tree);
    expect(print).toBe(tree);
  }
}

type Case = [name: string, markdown: string, tree: string, problems?: string[]];
const each = (cases: Case[]) => test.each(cases)('%s', (_, ...rest) => gives(...rest));

describe('prose prints as typed', () => {
  test.each([
    'roll <7 or >9, and a<b',
    '{d12} and {{d12}} and {1 + 1}',
    '#1 costs $5 or $6, @gm',
    'a_b*c',
    '~5 to ~10 feet',
    'import duties are high',
    'export of grain is banned',
    'roll d%% and then d%%, a 50%% or 60%% chance',
    'say <anything else> and <Character Name> and <Name>',
    'throw <object> at <a creature> from <source>',
    'a <b and c> d',
    'é ß ł Ωμέγα Жук ← → ↔ ≥ ★ ○ ● □ ⊕ ♠ ♥ ♦ ♣',
    '<!-- never closed',
  ])('%s', (prose) => gives(prose, `p(${prose})`));
});

describe('ordinary Markdown', () => {
  each([
    ['nested lists', '- a\n  1. b\n- c', 'list(li(p(a) list(li(p(b)))) li(p(c)))'],
    ['task lists', '- [x] a\n- [ ] b', 'list(li<true>(p(a)) li<false>(p(b)))'],
    ['quotes', '> a *b*', 'blockquote(p(a emphasis(b)))'],
    ['indented code', 'a\n\n    <b> {% c', 'p(a) code(<b> {% c)'],
    [
      'code that shows tags',
      '```\n<Note>\n{% x %}\n:::y\n```\n`<Roll />`',
      'code(<Note>\n{% x %}\n:::y) p(inlineCode(<Roll />))',
    ],
    ['entities and escapes', '&copy; &#x2192; &lt;Note> \\<Roll />', 'p(© → <Note> <Roll />)'],
    ['comments', 'a <!-- b --> c\n\n<!--\nd\n\ne\n-->\n<!-- f --> *g*', 'p(a c) p(emphasis(g))'],
    ['reference links', '[a][x]\n\n[x]: https://example.org', 'p(link<https://example.org/>(a))'],
    [
      'bare addresses',
      'www.a.org\n\n## b\n\ngm@a.org',
      'p(link<http://www.a.org/>(www.a.org)) h2#b(b) p(link<mailto:gm@a.org>(gm@a.org))',
    ],
    ['emoji selectors and control codes', '♠\uFE0F a\u200Bb\u0007', 'p(♠ ab)'],
    [
      'a page that opens with a rule',
      '---\n\nJust text\n\n---\n\nMore',
      '[thematicBreak] p(Just text) [thematicBreak] p(More)',
    ],
  ]);

  test('tables keep their alignment', async () => {
    const { book } = await page('| a | b | c |\n|:-|:-:|-:|\n| 1 | 2 | 3 |');
    expect(book!.pages.site[0]!.tree.children[0]).toMatchObject({
      align: ['left', 'center', 'right'],
    });
  });
});

describe('footnotes', () => {
  each([
    [
      'go to the end, once each',
      '[^x]: Note.\n\na[^x] b[^x]',
      'p(a[footnoteReference1] b[footnoteReference1]) footnoteDefinition1(p(Note.))',
    ],
    [
      'in a footnote go in parentheses',
      'a[^x]\n\n[^x]: b[^y]\n[^y]: c[^x]',
      'p(a[footnoteReference1]) footnoteDefinition1(p(b (c[x])))',
    ],
    [
      'move out of a link',
      '[a[^x]](other.md)\n\n[^x]: b',
      'p(link<other>(a)[footnoteReference1]) footnoteDefinition1(p(b))',
    ],
    ['that nothing cites are not lost', 'a\n\n[^x]: b', 'p(a) p(b)', ['warning unused-footnote:3']],
  ]);
});

describe('headings', () => {
  each([
    [
      'close up skipped levels',
      'a\n\n### b\n###### c\n#### d\n## e',
      'p(a) h2#b(b) h3#c(c) h3#d(d) h2#e(e)',
    ],
    ['are dropped when empty', 'a\n\n##\n\n## &nbsp;\n\n### b', 'p(a) h2#b(b)'],
    [
      'have ids as on GitHub',
      'a\n\n## Hope & Fear\n## Hope & Fear\n## ?',
      'p(a) h2#hope--fear(Hope & Fear) h2#hope--fear-1(Hope & Fear) h2#section(?)',
    ],
    [
      'take an id in braces',
      '[a](#mine)\n\n## b {#mine}',
      'p(link<index#mine>(a)) h2#b(b [anchor#mine])',
    ],
  ]);
});

describe('tables', () => {
  each([
    ['lose an empty header', '| | |\n|-|-|\n| a | b |', 'table<headless>(tr(td(a) td(b)))'],
    [
      'keep cells past the header',
      '| a |\n|-|\n| b | c |\n| d |',
      'table(tr(td(a) td()) tr(td(b) td(c)) tr(td(d) td()))',
      ['warning wide-row:3'],
    ],
    [
      'need not have a dash for each header',
      '| a | b |\n|---|\n| c | d |',
      'table(tr(td(a) td(b)) tr(td(c) td(d)))',
    ],
    ['ignore empty cells past the header', '| a |\n|-|\n| b | |', 'table(tr(td(a)) tr(td(b)))'],
    ['keep blank rows to fill in', '| a |\n|-|\n| |', 'table(tr(td(a)) tr(td()))'],
    [
      'hold breaks and lists',
      '| a |\n|-|\n| b<br>c <ul><li>d</li><li>e</li></ul> |',
      'table(tr(td(a)) tr(td(b[break]c[break]• d[break]• e)))',
    ],
    [
      'can be HTML, with spans and missing end tags',
      '<table>\n    <caption>Loot</caption>\n    <tr><th>a<th>b</tr>\n    <tr><td rowspan=2>*c*</td><td>d</td>\n    <tr><td>e\n    <tr><td colspan="2">f</td></tr>\n</table>',
      'p(strong(Loot)) table(tr(td(a) td(b)) tr(td(emphasis(c)) td(d)) tr(td() td(e)) tr(td(f) td()))',
    ],
    [
      'in HTML may have no header',
      '<table><tr><td>a</td></tr></table>',
      'table<headless>(tr(td(a)))',
    ],
  ]);
});

describe('HTML', () => {
  each([
    ['breaks', 'a<br>b<BR/>\nc', 'p(a[break]b[break]c)'],
    ['paragraphs', '<p>a<p align=center>b</p>c', 'p(a) p(b) p(c)'],
    [
      'Markdown inside a div',
      '<div class="x">\n## a\n- *b*\n</div>\nc',
      'h2#a(a) list(li(p(emphasis(b)))) p(c)',
    ],
    ['indented text inside a div', '<div>\n    a\n</div>', 'p(a)'],
    [
      'styles',
      '<b>a</b> <i>b</i> <kbd>c</kbd> 2<sup>3</sup> 1<sup>st</sup>',
      'p(strong(a) emphasis(b) inlineCode(c) 2³ 1st)',
    ],
    [
      'links and ids',
      '<a href="#Spot">a</a> <a name="Spot">b',
      'p(link<index#spot>(a) [anchor#spot]b)',
    ],
    ['an id before a heading', 'a\n\n<a id="x"></a>\n\n## b', 'p(a) h2#b([anchor#x]b)'],
    [
      'details',
      '<details>\n<summary>More</summary>\n\n- a\n</details>',
      'note<details: More>(list(li(p(a))))',
    ],
    ['lists', '<ol><li>a<li>b</ol>', 'list(li(p(a)) li(p(b)))'],
    ['preformatted text', '<pre>\n*a*\n\n  &lt;b\n</pre>', 'code(*a*\n\n  <b)'],
    [
      'a page break',
      'a\n\n<div style="page-break-after: always"></div>\n\nb',
      'p(a) [pageBreak] p(b)',
    ],
    [
      'scripts',
      '<script>\nlet a = "*b*";\n\nrun()\n</script>\nc <script>d</script>',
      'p(c)',
      ['warning dropped-html:1', 'warning dropped-html:6'],
    ],
    [
      'frames',
      'a\n\n<iframe src="https://example.org">\nb\n</iframe>\n\nc',
      'p(a) p(c)',
      ['warning dropped-html:3'],
    ],
    ['a frame with no end tag', '<iframe src="x">\n\na', 'p(a)', ['warning dropped-html:1']],
    [
      'a value with no quotes, straight after a list',
      '- a\n<table border=1>\n<tr><td>b</td></tr>\n</table>',
      'list(li(p(a))) table<headless>(tr(td(b)))',
    ],
    ['a comment that wraps out of its list', '- <!-- a\nb -->c', 'list(li(p(c)))'],
    ['event handlers', '<span onclick="run()">a</span>', 'p(a)'],
  ]);
});

describe("other site builders' marks", () => {
  each([
    [
      'Liquid and kramdown go, with one warning',
      'a\n{: .lead }\n\n1. TOC\n{:toc}\n\n{% include x.html %}\n[b]({{ site.baseurl }}/other) [c]({% link other.md %}) `{% d %}`',
      'p(a) p(link<other>(b) link<other>(c) inlineCode({% d %}))',
      ['warning template-tags:2'],
    ],
    [
      'colon blocks are boxes',
      ':::tip\na\n:::\n\n::: warning Mind "the" gap\n- b\n:::',
      'note<note: Tip>(p(a)) note<warning: Mind "the" gap>(list(li(p(b))))',
    ],
    [
      'colon blocks nest, and take a title in any form',
      ':::note[A]\n::: {.gm}\nb\n:::\n:::tip{title="C"}\nd\n:::\n:::',
      'note<note: A>(note<gm>(p(b)) note<note: C>(p(d)))',
    ],
    ['alerts are boxes', '> [!WARNING]\n> a', 'note<warning>(p(a))'],
  ]);
});
