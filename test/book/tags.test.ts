import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { remarkTags } from '../../src/book/markdown/remark-tags.ts';
import { page } from './books.ts';

const NOTE = 'note<gm: A > B>(p(a) list(li(p(b)) li(p(c))))';

describe('a component reads the same', () => {
  test.each([
    ['with blank lines', '<Note kind="gm" title="A > B">\n\na\n\n- b\n- c\n\n</Note>'],
    ['with none', '<Note kind="gm" title="A > B">\na\n- b\n- c\n</Note>'],
    ['indented', '<Note kind="gm" title="A > B">\n    a\n\n    - b\n    - c\n</Note>'],
    ['indented with tabs', '\t<Note kind="gm" title="A > B">\n\t\ta\n\t\t- b\n\t\t- c\n\t</Note>'],
    [
      'with its props on lines of their own',
      '<Note\n  kind="gm"\n  title="A > B"\n>\n  a\n  - b\n  - c\n</Note>',
    ],
    ['hard against its text', '<Note kind="gm" title="A > B">a\n\n- b\n- c</Note>'],
    [
      'with its end tag under a list item',
      '<Note kind="gm" title="A > B">\na\n- b\n- c\n  </Note>',
    ],
    ['with other quotes', "<Note kind={'gm'} title=“A > B”>\na\n- b\n- c\n</Note>"],
    [
      'with props over two lines and text after',
      '<Note kind=gm\n title="A &gt; B">a\n- b\n- c\n</Note>',
    ],
  ])('%s', async (_, markdown) => {
    const { site, found } = await page(`x\n${markdown}\ny`);
    expect(found).toEqual([]);
    expect(site).toBe(`p(x) ${NOTE} p(y)`);
  });
});

describe('components stand', () => {
  test.each([
    ['on one line', 'x <Note>a</Note> y', 'p(x) note<note>(p(a)) p(y)'],
    ['straight after a list', '- x\n<Note>a</Note>', 'list(li(p(x))) note<note>(p(a))'],
    [
      'straight after a table',
      '| x |\n|-|\n| y |\n<Note>a</Note>',
      'table(tr(td(x)) tr(td(y))) note<note>(p(a))',
    ],
    [
      'around a table',
      '<Keep>\n| x |\n|-|\n| y |\n</Keep>',
      'note<keep>(table(tr(td(x)) tr(td(y))))',
    ],
    [
      'in a list item',
      '1. x\n   <Note>\n   a\n   </Note>\n2. y',
      'list(li(p(x) note<note>(p(a))) li(p(y)))',
    ],
    [
      'in a list item, closed at the margin',
      '- x <Note>a\n</Note>',
      'list(li(p(x) note<note>(p(a))))',
    ],
    ['in a quote', '> <Note\n>   kind="gm">\n> a\n> </Note>', 'blockquote(note<gm>(p(a)))'],
    [
      'in a cell',
      '| <Hope /> | <Cards>QS</Cards> | <Note title="T">a</Note> |\n|-|-|-|',
      'table(tr(td(mark(Hope)) td([inlineCard<QS>]) td(strong(T)[break]a)))',
    ],
    [
      'in each other',
      '<Keep><Note>\n**<Fear />**\n</Note></Keep>',
      'note<keep>(note<note>(p(strong(mark(Fear)))))',
    ],
    [
      'as a word processor leaves them',
      'x <Term\u00A0name=“a b”>y</Term>',
      'p(x [anchor#term-a-b]y)',
    ],
    ['alone on a wrapped line', 'x\n<Hope />\ny', 'p(x mark(Hope) y)'],
    ['around code', '<Keep>\n  ```\n  </Keep>\n  ```\n</Keep>', 'note<keep>(code(</Keep>))'],
  ])('%s', async (_, markdown, tree) => {
    const { site, found } = await page(markdown);
    expect(found).toEqual([]);
    expect(site).toBe(tree);
  });
});

test('the syntax is a plugin for any unified processor', () => {
  const { children } = unified()
    .use(remarkParse)
    .use(remarkTags)
    .parse('<Note kind={gm}>\nroll <7');
  expect(children).toMatchObject([
    { type: 'html', data: { props: [['kind', '{gm}']] } },
    { type: 'paragraph', children: [{ value: 'roll <7' }] },
  ]);
});

describe('a slip in a tag', () => {
  test.each([
    ['a\n\n<Note>\nb', 'error unclosed-tag index.mdx:3', 'Add </Note>'],
    ['a\n\n<Keep>\n<Note>\nb\n</Keep>', 'error unclosed-tag index.mdx:4', 'Add </Note>'],
    ['- <Draft>a\n- b\n</Draft>', 'error unclosed-tag index.mdx:1', 'Add </Draft>'],
    ['a <Hope> b', 'error unclosed-tag index.mdx:1', '<Hope … />'],
    ['a\n\n</Note>', 'error stray-tag index.mdx:3', 'Remove it'],
    ['a\n\n<Note title="b>\nc\n</Note>', 'error broken-tag index.mdx:3', 'straight quotes'],
    ['a\nb <Value of="c" and more', 'error broken-tag index.mdx:2', 'End it with >'],
    ['<Rol game="x" />', 'error unknown-component index.mdx:1', 'Did you mean <Roll>?'],
    [
      '<aidcard title="x">a</aidcard>',
      'error unknown-component index.mdx:1',
      'Did you mean <AidCard>?',
    ],
    ['<YouTube id="x" />', 'warning unknown-component index.mdx:1', 'It prints as typed'],
    ['<Note titel="x">a</Note>', 'error unknown-key index.mdx:1', 'Did you mean "title"?'],
    ['<Note kind="warnign">a</Note>', 'error bad-value index.mdx:1', 'Did you mean "warning"?'],
    ['<AidCard>a</AidCard>', 'error missing-key index.mdx:1', 'Add it'],
  ])('%j', async (markdown, problem, fix) => {
    const { found, problems } = await page(markdown);
    expect(found).toEqual([problem]);
    expect(problems[0]!.fix).toContain(fix);
  });

  test("in plain Markdown, a placeholder with a component's name stays text", async () => {
    const { site, found } = await page('Armor <Value> blocks', {}, 'index.md');
    expect(found).toEqual(['warning unclosed-tag index.md:1']);
    expect(site).toBe('p(Armor <Value> blocks)');
  });
});
