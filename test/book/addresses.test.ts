import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/book/limits.ts';
import { load, page } from './books.ts';

const noise = (side) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } })
    .png({ compressionLevel: 0 })
    .toBuffer();

describe('an address with spaces', async () => {
  const png = await noise(4);
  const files = {
    'My Map.png': png,
    'old art/Map (1).png': png,
    'The Keep.md': '# Keep\n\n## Great hall',
  };

  test.each([
    ['![m](My Map.png)', 'p([image<m>])'],
    ['![m](old art/Map (1).png "A title") (so)', 'p([image<m>] (so))'],
    ['![m][x]\n\n[x]: my map.png', 'p([image<m>])'],
    ['[**a** b](The Keep.md)', 'p(link<the-keep>(strong(a) b))'],
    ['[a](The Keep#Great hall)', 'p(link<the-keep#great-hall>(a))'],
    ['[a](other.md#Deep down)', 'p(link<other#deep-down>(a))'],
    ['[![m](My Map.png)](The Keep.md)', 'p(link<the-keep>([image<m>]))'],
    ['[a](other.md "The Keep")', 'p(link<other>(a))'],
    ['[sic](or so he says) ![m](No Map.png)', 'p([sic](or so he says) ![m](No Map.png))'],
    ['[sic](#1 in town) \\[a\\](The Keep.md)', 'p([sic](#1 in town) [a](The Keep.md))'],
    ['a](The Keep.md)', 'p(a](The Keep.md))'],
    ['`![m](My Map.png)`', 'p(inlineCode(![m](My Map.png)))'],
  ])('%j', async (markdown, site) => {
    expect(await page(markdown, files)).toMatchObject({ site, found: [] });
  });

  test('gets hints for warnings, since it passed as text', async () => {
    const { found } = await page('![](My Map.png)\n[a](The Keep.md#cellar)', files);
    expect(found).toEqual(['hint no-alt-text index.mdx:1', 'hint dead-anchor index.mdx:2']);
  });
});

describe('embedded pictures', () => {
  const defined = (name, png) => `[${name}]: <data:image/png;base64,${png.toString('base64')}>\n\n`;

  test('count as images, and not as text', async () => {
    const pictures = [await noise(620), await noise(620)];
    const markdown = `![a][image1] ![b][image2]\n\n${pictures.map((it, at) => defined(`image${at + 1}`, it)).join('')}`;
    expect(markdown.length).toBeGreaterThan(LIMITS.pageBytes);
    const { site, found, book } = await page(markdown);
    expect([site, found]).toEqual(['p([image<a>] [image<b>])', []]);
    expect(Object.values(book.images).map((it) => it.width)).toEqual([620, 620]);
  });

  test('leave the limit on text where it was', async () => {
    const text = 'a'.repeat(LIMITS.pageBytes);
    const { found } = await load({ 'a.md': defined('x', await noise(4)) + text });
    expect(found).toEqual(['error limit a.md']);
  });

  test('have the limit of any image', async () => {
    const { found } = await page(`![a][x]\n\n${defined('x', Buffer.alloc(LIMITS.assetBytes + 1))}`);
    expect(found).toEqual(['error limit index.mdx:1']);
  });
});
