import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { buildRulebook } from '../../src/print/rulebook/index.ts';
import { pictures } from '../../src/site/pictures.ts';
import { bookOf } from './rulebook/books.ts';

const SECRET = 'Nine-Eel-Lane';
const TEAL = [20, 140, 130];
const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><a>${SECRET}</a></x:xmpmeta>`;

/** Stored on its side and in a wide color space, as a phone does. Upright, its top is black. */
function photo(format: 'jpeg' | 'png' | 'webp' | 'avif', width = 60, height = 40) {
  const [r, g, b] = TEAL;
  return sharp({
    create: { width: height / 2, height: width, channels: 3, background: { r, g, b } },
  })
    .extend({ left: height / 2, background: 'black' })
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .withExifMerge({
      IFD0: { Model: SECRET },
      IFD3: { GPSAreaInformation: SECRET, GPSLatitude: '51/1 30/1 0/1' },
    })
    .withXmp(XMP)
    .toFormat(format, format === 'png' ? {} : { quality: 100 })
    .toBuffer();
}

async function published(name: string, bytes: string | Uint8Array) {
  const book = await bookOf({ 'index.md': `# Home\n\n![Our table](${name})`, [name]: bytes });
  const [key, image] = Object.entries(book.images)[0]!;
  const site = (await pictures(book)).find((it) => it.path.endsWith(key))!;
  return { book, print: Buffer.from(image.bytes), site: Buffer.from(site.bytes) };
}

describe.each(['jpeg', 'png', 'webp', 'avif'] as const)('a photo as %s', (format) => {
  test('loses all but its pixels, which stay upright and true to color', async () => {
    const given = await photo(format);
    expect((await sharp(given).metadata()).exif!.includes(SECRET)).toBe(true);
    const { print, site } = await published(`a.${format}`, given);
    for (const bytes of [print, site]) {
      const { exif, xmp, icc, iptc, comments, width, height } = await sharp(bytes).metadata();
      expect([exif, xmp, icc, iptc, comments].filter(Boolean)).toEqual([]);
      expect([width, height]).toEqual([60, 40]);
      const at = (top: number) =>
        sharp(bytes).extract({ left: 30, top, width: 1, height: 1 }).raw().toBuffer();
      expect(Math.max(...(await at(3)).subarray(0, 3))).toBeLessThan(8);
      const color = await at(36);
      expect(Math.max(...TEAL.map((it, channel) => Math.abs(it - color[channel]!)))).toBeLessThan(
        8,
      );
    }
  });
});

test('the rulebook holds nothing of an upright JPEG’s tags, nor what follows its end', async () => {
  const tagged = await sharp(await photo('jpeg'))
    .withExif({ IFD0: { Model: SECRET } })
    .withXmp(XMP)
    .autoOrient()
    .toBuffer();
  const { book } = await published('a.jpg', Buffer.concat([tagged, Buffer.from(SECRET)]));
  const pdf = Buffer.from((await buildRulebook(book)).files[0]!.bytes);
  expect([pdf.includes('DCTDecode'), pdf.includes(SECRET)]).toEqual([true, false]);
});

test('an SVG loses its editor’s notes, and those of the photos in it', async () => {
  const { site } = await published(
    'a.svg',
    `<!-- ${SECRET} --><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40" sodipodi:docname="${SECRET}">
      <title>${SECRET}</title><desc>${SECRET}</desc><metadata><dc:creator>${SECRET}</dc:creator></metadata>
      <style>/* ${SECRET} */ g { opacity: 1 }</style>
      <g data-name="${SECRET}" aria-label="${SECRET}" inkscape:label="${SECRET}">
        <image width="60" height="40" xlink:href="data:image/jpeg;base64,${(await photo('jpeg')).toString('base64')}"/>
      </g></svg>`,
  );
  const inner = Buffer.from(/base64,([^"]+)/.exec(String(site))![1]!, 'base64');
  expect([site.includes(SECRET), inner.includes(SECRET)]).toEqual([false, false]);
  expect(await sharp(inner).metadata()).toMatchObject({ width: 60, height: 40 });
});

test.each(['jpeg', 'png', 'webp'] as const)(
  'a large %s is smaller on the site than in print',
  async (format) => {
    const { print, site } = await published(`a.${format}`, await photo(format, 3200, 200));
    expect(await sharp(print).metadata()).toMatchObject({ format, width: 3200, height: 200 });
    expect(await sharp(site).metadata()).toMatchObject({ format, width: 1600, height: 100 });
  },
);

test('a moving WebP still moves on the site', async () => {
  const frame = (background: string) =>
    sharp({ create: { width: 8, height: 6, channels: 3, background } })
      .png()
      .toBuffer();
  const moving = sharp([await frame('red'), await frame('blue')], { join: { animated: true } });
  const { book, site } = await published('a.webp', await moving.webp().toBuffer());
  expect(Object.values(book.images)).toMatchObject([{ width: 8, height: 6 }]);
  expect((await sharp(site).metadata()).pages).toBe(2);
});

test.each(['4:2:0', '4:4:4'])(
  'a JPEG in %s keeps as much color as it had',
  async (chromaSubsampling) => {
    const given = await sharp(await photo('png'))
      .jpeg({ chromaSubsampling })
      .toBuffer();
    const { print } = await published('a.jpg', given);
    expect(await sharp(print).metadata()).toMatchObject({ chromaSubsampling });
  },
);
