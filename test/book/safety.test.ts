import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/book/limits.ts';
import { load, loadFolder, page, writeBook, type Files } from './books.ts';

describe.skipIf(process.platform === 'win32')('links in the file system', () => {
  test('are not followed out of the folder', async () => {
    const outside = writeBook({
      'a.md': 'SECRET',
      'a.svg': '<svg width="9" height="9"><text>SECRET</text></svg>',
      'b.yaml': 'title: SECRET',
    });
    const folder = writeBook({
      'index.md': `![a](pic.svg)\n![a](away/a.svg)\n![a](<${join(outside, 'a.svg')}>)`,
    });
    const links = {
      'page.md': 'a.md',
      'pic.svg': 'a.svg',
      'book.yaml': 'b.yaml',
      LICENSE: 'a.md',
      away: '.',
    };
    for (const [name, target] of Object.entries(links))
      symlinkSync(join(outside, target), join(folder, name));

    const { book, problems } = await loadFolder(folder);
    expect(problems.map((it) => it.cause)).toEqual(Array(8).fill('outside-folder'));
    expect(book!.images).toEqual({});
    expect(JSON.stringify(book)).not.toContain('SECRET');
  });

  test('are followed within it, but not round in circles', async () => {
    const folder = writeBook({ 'index.md': '', 'part/a.md': '' });
    symlinkSync(folder, join(folder, 'part', 'loop'));
    symlinkSync(join(folder, 'part', 'a.md'), join(folder, 'b.md'));
    expect((await loadFolder(folder)).book!.pages.site.map((it) => it.id)).toEqual([
      'index',
      'b',
      'part',
      'a',
    ]);
  });
});

describe('limits', () => {
  const many = (count: number, text: string): Files =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.md`, text]));
  const aliases = [
    'a: &a [x, x, x, x, x, x, x, x, x]',
    ...[...'bcdefg'].map((key, at) => `${key}: &${key} [${`*${'abcdef'[at]}, `.repeat(9)}]`),
  ];

  test.each([
    ['a page over 2 MB', () => many(1, 'a'.repeat(LIMITS.pageBytes + 1)), '2 MB'],
    ['over 2,000 pages', () => many(LIMITS.pages + 1, ''), '2,000'],
    ['over 20 MB of text', () => many(11, 'a'.repeat(LIMITS.pageBytes)), '20 MB'],
    ['YAML aliases that multiply', () => many(1, `---\n${aliases.join('\n')}\n---`), 'aliases'],
    ['a paragraph of marks', () => many(1, '*a _'.repeat(50_000)), '5,000'],
    ['a table of 101 columns', () => many(1, `${'|a'.repeat(101)}\n${'|-'.repeat(101)}`), '100'],
    ['folders 65 deep', () => ({ [`${'a/'.repeat(65)}a.md`]: '' }), '64'],
  ])('refuse %s', async (_, files, limit) => {
    expect((await load(files())).problems).toMatchObject([
      { severity: 'error', cause: 'limit', message: expect.stringContaining(limit) },
    ]);
  });

  describe.each<[string, (depth: number) => string]>([
    ['quotes', (depth) => `${'>'.repeat(depth)} a`],
    ['lists on a line', (depth) => `${'- '.repeat(depth)}a`],
    [
      'indented lists',
      (depth) =>
        Array.from({ length: Math.min(depth, 1000) }, (_, at) => `${'  '.repeat(at)}- a`).join(
          '\n',
        ),
    ],
    ['components', (depth) => `${'<Note>\n'.repeat(depth)}a\n${'</Note>\n'.repeat(depth)}`],
    ['HTML', (depth) => `${'<div>'.repeat(depth)}a${'</div>'.repeat(depth)}`],
    ['emphasis', (depth) => `${'**'.repeat(depth)}a${'**'.repeat(depth)}`],
  ])('%s', (_, nested) => {
    test('may be 64 deep', async () =>
      expect(await page(nested(64))).toMatchObject({
        found: [],
        print: expect.stringContaining('(a)'),
      }));
    test.each([65, 1200, 5000])('may not be %i deep', async (depth) => {
      expect((await page(nested(depth))).problems).toMatchObject([{ cause: 'limit' }]);
    });
  });
});
