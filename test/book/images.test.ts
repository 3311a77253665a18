import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cleanBook, page } from './books.ts';

const picture = () => sharp({ create: { width: 30, height: 20, channels: 3, background: 'teal' } });
const png = await picture().png().toBuffer();
const svg = (inside: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">${inside}</svg>`;

describe('a picture is read', () => {
  test.each([
    ['a.png', png, 'png'],
    ['a.JPG', picture().jpeg().toBuffer(), 'jpeg'],
    ['a.webp', picture().webp().toBuffer(), 'webp'],
    ['a.svg', svg('<rect width="9" height="9"/>'), 'svg'],
    ['moving.gif', picture().gif().toBuffer(), 'png'],
    ['misnamed.jpg', png, 'png'],
    [
      'sideways.jpg',
      picture().rotate(90).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
      'jpeg',
    ],
  ])('%s', async (name, bytes, format) => {
    const { images } = await cleanBook({ 'index.md': `![A map](${name})`, [name]: await bytes });
    expect(Object.values(images)).toMatchObject([{ format, width: 30, height: 20 }]);
    expect(Object.keys(images)[0]).toMatch(/^[a-z]+-[0-9a-f]{8}\.(png|jpg|webp|svg)$/);
  });

  test('once, however it is named', async () => {
    const uses =
      '![a](../art/My%20Map.png) ![a](/art/my%20map.PNG) <img src="..\\art\\My Map.png" alt="a"> ![a][m]\n\n[m]: <../art/My Map.png>';
    const book = await cleanBook({
      'index.md': '',
      'part/a.md': uses,
      'art/My Map.png': png,
      'book.yaml': 'cover: art/My Map.png\nlayout: { size: 9 x 6 in }',
    });
    const [key, ...others] = Object.keys(book.images);
    expect([others, book.settings.cover]).toEqual([[], key]);
    expect(JSON.stringify(book.pages.print).split(key!)).toHaveLength(5);
  });

  test('from the page itself', async () => {
    const { images } = await cleanBook({
      'index.md': `![a](data:image/png;base64,${png.toString('base64')})`,
    });
    expect(Object.values(images)).toMatchObject([{ format: 'png', width: 30 }]);
  });
});

describe('a picture with a fault', () => {
  test.each([
    ['![](map.png)', 'warning no-alt-text', 'p([image<map.png>])'],
    [
      '![Keep](https://example.org/k.png)',
      'warning remote-image',
      'p(link<https://example.org/k.png>(emphasis([Image: Keep])))',
    ],
    [
      '[![Keep](https://example.org/k.png)](other.md)',
      'warning remote-image',
      'p(link<other>(emphasis([Image: Keep])))',
    ],
    ['![Keep](../k.png)', 'warning outside-folder', 'p(emphasis([Image: Keep]))'],
    ['![Keep](mpa.png)', 'error missing-image', undefined],
    ['![Keep](cut.png)', 'error bad-image', undefined],
    ['![Keep](other.md)', 'error bad-image', undefined],
    ['![Keep](kanji.svg)', 'error missing-glyph', undefined],
  ])('%s', async (markdown, problem, tree) => {
    const files = {
      'map.png': png,
      'cut.png': png.subarray(0, png.length - 30),
      'kanji.svg': svg('<text>漢</text>'),
    };
    expect(await page(markdown, files)).toMatchObject({
      found: [`${problem} index.mdx:1`],
      print: tree,
    });
  });
});

describe('an SVG', () => {
  async function cleaned(text: string) {
    const { book, found } = await page('![a](a.svg)', { 'a.svg': text });
    return { found, text: Buffer.from(Object.values(book!.images)[0]!.bytes).toString() };
  }

  test.each([
    '<script>secret()</script>',
    '<rect onload="secret()"/>',
    '<a href="javascript:secret()"><rect/></a>',
    '<image xlink:href="../secret.png"/>',
    '<image href="data:image/svg+xml;base64,secret"/>',
    '<use href="secret.svg#a"/>',
    '<filter><feImage href="secret.png"/></filter>',
    '<rect fill="url(secret.svg#a)" style="fill: URL( secret.svg)"/>',
    '<style>@imp<!-- -->ort "secret.css"; a { fill: \\75rl(secret) }</style>',
    '<foreignObject><img src="secret.png"></foreignObject>',
    '<a><set attributeName="href" to="secret"/></a>',
  ])('loses %s', async (inside) => {
    const { found, text } = await cleaned(svg(inside));
    expect(found).toEqual(['warning unsafe-svg index.mdx:1']);
    expect(text).not.toContain('secret');
  });

  test('expands no entity', async () => {
    const { text } = await cleaned(
      `<!DOCTYPE svg [<!ENTITY e SYSTEM "other.md">]>${svg('<text>&e;</text>')}`,
    );
    expect(text).toContain('<text>&amp;e;</text>');
  });

  test('gives a line with signs one font that has all of it', async () => {
    const { text } = await cleaned(svg('<text>a <tspan>⊕</tspan></text>'));
    expect(text.match(/Noto Sans Math/g)).toHaveLength(2);
  });

  test('keeps what it draws', async () => {
    const drawn =
      '<linearGradient id="g"></linearGradient><style>.a{fill:url(#g)}</style><use href="#g"></use><text x="1">A &amp; B</text>';
    const { found, text } = await cleaned(`<?xml version="1.0"?>\n${svg(drawn)}`);
    expect(found).toEqual([]);
    expect(text).toContain(drawn);
  });
});
