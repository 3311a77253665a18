import { describe, expect, test } from 'vitest';
import type { Page } from '../../src/book/book.ts';
import { cleanBook, load, sketch, type Files } from './books.ts';

const listed = (pages: Page[]) => pages.map((it) => `${'>'.repeat(it.depth)}${it.id}`).join(' ');
const order = async (files: Files) => listed((await cleanBook(files)).pages.print);
const keys = (yaml: string) => `---\n${yaml}\n---\nText.`;
const blank = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, 'Text.']));

describe('order and nesting', () => {
  test('follow file names, with numbers read as numbers', async () =>
    expect(await order(blank('10-z.md', '2-y.MD', 'B.markdown', 'a.mdx', 'index.md'))).toBe(
      'index 2-y 10-z a b',
    ));

  test('follow `order` and the keys of other tools', async () => {
    const files = {
      'a.md': 'Text.',
      'b.md': keys('nav_order: 3'),
      'c.md': keys('order: "2"'),
      'd.md': '+++\nweight = 1\n+++',
    };
    expect(await order(files)).toBe('d c b a');
  });

  test('follow `pages` first', async () => {
    const files = {
      ...blank('a.md', 'part/x.md', 'part/y.md'),
      'b.md': keys('order: 1'),
      'c.md': keys('draft: true'),
    };
    expect(await order({ ...files, 'book.yaml': 'pages: [part/, part/y, c.md, ./A.md]' })).toBe(
      'part >y >x a b',
    );
  });

  test('follow folders, whose page is an index or a file beside them', async () => {
    const book = await cleanBook(
      blank('a/index.md', 'a/x.md', 'b.md', 'b/y.md', '03_magic-items/deep/z.md'),
    );
    expect(listed(book.pages.print)).toBe('03-magic-items >deep >>z a >x b >y');
    expect(book.pages.print[0]!.title).toBe('Magic Items');
  });

  test('follow `parent`, by title or by file', async () => {
    const files = {
      'a.md': keys('title: The Rules'),
      'flat/b.md': keys('parent: The Rules'),
      'c.md': keys('parent: b'),
    };
    expect(await order(files)).toBe('a >b >>c');
  });

  test('tell two parents of one title apart by `grand_parent`', async () => {
    const tools = (parent: string) => keys(`title: Tools\nparent: ${parent}`);
    const files = {
      ...blank('one.md', 'two.md'),
      'a.md': tools('One'),
      'b.md': tools('Two'),
      'c.md': keys('parent: Tools\ngrand_parent: Two'),
    };
    expect(await order(files)).toBe('one >a two >b >>c');
  });

  test('survive a parent that is unknown or circular', async () => {
    const { book, found } = await load({
      'a.md': keys('parent: b'),
      'b.md': keys('parent: a'),
      'c.md': keys('parent: zzz'),
    });
    expect(found).toEqual(['warning unknown-parent b.md:2', 'warning unknown-parent c.md:2']);
    expect(listed(book!.pages.print)).toBe('b >a c');
  });

  test('ignore a folder that holds the whole book', async () =>
    expect(await order(blank('docs/index.md', 'docs/a.md'))).toBe('index a'));
});

describe('ids', () => {
  test('tell apart pages of one name', async () =>
    expect(await order(blank('gear.md', 'a/gear.md', 'b/gear.md', 'b/Gear.mdx'))).toBe(
      'a >a-gear b >b-gear >b-gear-2 gear',
    ));

  test("are safe as file names, and leave the site's own alone", async () => {
    const files = {
      ...blank('Épée & Co.md', 'downloads.md', 'Бой.md'),
      'x.md': keys('slug: ../../Out'),
      'y.md': keys('slug: con'),
    };
    expect(await order(files)).toBe('downloads-page epee-co out con-page page');
  });

  test("can't be chosen twice", async () =>
    expect((await load({ 'a.md': keys('slug: x'), 'b.md': keys('slug: x') })).found).toEqual([
      'error duplicate-id b.md:2',
    ]));
});

describe('titles', () => {
  test.each([
    ['# From a *heading*\n\nText', 'From a heading', 'p(Text)'],
    ['## Lower\n\n### Part', 'Lower', 'h2#part(Part)'],
    ['## One\n\n## Two', 'Rules of the Road', 'h2#one(One) h2#two(Two)'],
    ['---\ntitle: Combat\n---\n# COMBAT!\n\nText', 'Combat', 'p(Text)'],
    ['---\ntitle: 1.10\n---\n# Other', '1.10', 'h2#other(Other)'],
    ['# <a id="x"></a>Anchored\n\nText', 'Anchored', 'p([anchor#x]Text)'],
  ])('%j', async (text, title, tree) => {
    const [, made] = (await cleanBook({ 'index.md': '', '01-rules-of-the-road.md': text })).pages
      .print;
    expect([made!.title, sketch(made!.tree)]).toEqual([title, tree]);
  });
});

describe('one long file', () => {
  const chapters = (mark: string) =>
    Array.from(
      { length: 30 },
      (_, at) =>
        `${mark} Part ${at}\n\n[end](#notes-29)[^n]\n\n${mark}# Notes\n\n${'word '.repeat(1400)}\n\n`,
    ).join('') + '[^n]: Shared.';

  test('becomes a page for each top heading, and its links and footnotes follow', async () => {
    const book = await cleanBook({ 'Marsh-Rules.md': chapters('#') });
    expect(book.settings.title).toBe('Marsh Rules');
    expect(book.pages.print.map((it) => `${it.depth} ${it.title}`)).toEqual(
      Array.from({ length: 30 }, (_, at) => `0 Part ${at}`),
    );
    expect(sketch(book.pages.print[3]!.tree)).toMatch(
      /^p\(link<part-29#notes-29>\(end\).* footnoteDefinition1\(p\(Shared.\)\)$/,
    );
  });

  test('among other files, is a part', async () => {
    const ids = await order({
      'a.md': 'Text.',
      'rules.md': `# Marsh\n\n${chapters('##')}`,
      'z.md': 'Text.',
    });
    expect(ids).toMatch(/^a rules >part-0 >part-1 .* >part-29 z$/);
  });
});

describe('the front page', () => {
  test('is a list of contents on a site that has none', async () => {
    const { pages } = await cleanBook(blank('a.md', 'b/c.md'));
    expect([listed(pages.site), listed(pages.print)]).toEqual(['index a b >c', 'a b >c']);
    expect(pages.site[0]!.title).toBe('Salt Marsh');
    expect(sketch(pages.site[0]!.tree)).toBe(
      'list(li(p(link<a>(A))) li(p(link<b>(B)) list(li(p(link<c>(C))))))',
    );
  });

  test('is the only page of a book of one, even a README', async () =>
    expect(await order(blank('README.md'))).toBe('index'));
});

test('`only` and `draft` hold for a page, or for a whole part', async () => {
  const { pages } = await cleanBook({
    ...blank('index.md', 'web/a.md', 'later/b.md'),
    'web/index.md': keys('only: site'),
    'later/index.md': keys('draft: yes'),
    'paper/c.md': keys('only: print'),
    'old.md': keys('published: false'),
  });
  expect([listed(pages.site), listed(pages.print)]).toEqual(['index web >a', 'index paper >c']);
});

describe('files that are not pages', () => {
  const pages = blank('index.md', 'a.md');

  test('are skipped and listed, with the license in the notices', async () => {
    const { book, skipped, found } = await load({
      ...pages,
      ...blank('README.md', '.git/x.md', 'node_modules/x.md', 'dist-print/x.md'),
      LICENSE: 'Marsh License\n\nShare it,\nfreely.',
      'old.md': '---\nredirect_to: /a\n---',
      'older.md': '<meta http-equiv="refresh" content="0; url=/a">',
    });
    expect([found, listed(book!.pages.site)]).toEqual([[], 'index a']);
    expect(skipped.sort()).toEqual(['LICENSE', 'README.md', 'old.md', 'older.md']);
    expect(book!.settings.notices).toEqual(['Marsh License', 'Share it, freely.']);
  });

  test('a long license is named in the notices, and printed last', async () => {
    const book = await cleanBook({
      ...pages,
      'z.md': keys('order: 9'),
      'zz.md': '',
      'LICENSE.txt': `The Long Marsh License 1.0\n\n${'    A clause.\n\n'.repeat(300)}`,
    });
    expect(book.settings.notices[0]).toBe('The Long Marsh License 1.0');
    expect(listed(book.pages.print)).toBe('index z a zz license');
    expect(book.pages.print.at(-1)!.tree.children).toHaveLength(301);
  });
});
