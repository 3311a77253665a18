import { create, type Font } from 'fontkit';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Built } from '../../src/book/outputs.ts';
import { buildSite } from '../../src/site/build.ts';
import { contentHtml } from '../../src/site/content/html.ts';
import { elementsOf, fileText, select } from './built.ts';
import { AWKWARD, bookOf, DOWNLOADS, link, page, paragraph, sampleBook } from './sample-book.ts';

const ADDRESS = 'https://boats.example/rules/';
const COLORS = {
  paper: '#f0f8ff',
  ink: '#102030',
  sun: '#cc7700',
  moon: '#224488',
  accent: '#005566',
};

const LIKE_CODE = [
  "import fs from 'node:fs'",
  'export const x = {1 + 1}',
  'roll <7, or </p><script>x</script>',
  '"}{drawn.length}{" \\ `${1}` &amp; &#123;',
  'import.meta.env.MODE and process.env.NODE_ENV',
  '**a** _b_ [c](d) ~~e~~ www.example.com -- ... 1. | # $x$ :y[z]',
];

function awkwardBook() {
  const book = sampleBook();
  book.pages.site[1]!.tree.children.push(
    ...LIKE_CODE.flatMap((value) => [
      paragraph(value),
      paragraph(
        { type: 'inlineCode', value },
        { type: 'link', url: 'https://boats.example/', title: value, children: [] },
      ),
    ]),
  );
  return book;
}

let site: Built;
let again: Built;
let published: Built;

beforeAll(async () => {
  const broken = sampleBook({
    site: ADDRESS,
    colors: COLORS,
    language: 'he',
    cover: 'sea chart.svg',
  });
  broken.pages.site.push(
    page('reef', 'Reef', [paragraph(link({ page: 'tides', anchor: 'gone' }, 'Gone'))]),
  );
  [site, again, published] = await Promise.all([
    buildSite(awkwardBook(), DOWNLOADS),
    buildSite(awkwardBook(), DOWNLOADS),
    buildSite(broken, []),
  ]);
});

const read = (built: Built, path: string) => elementsOf(fileText(built, path));
const meta = (built: Built, path: string, property: string) =>
  read(built, path).find((it) => it.attributes.property === property)?.attributes.content;
const hrefs = (path: string, within: string) =>
  select(select(read(site, path), within)[0]!.inside, 'a').map((it) => it.attributes.href);

describe('the build', () => {
  test('gives a file for each page, and no problems', () => {
    expect(site.problems).toEqual([]);
    expect(site.files.map((it) => it.path).filter((it) => it.endsWith('.html'))).toEqual([
      '404.html',
      'downloads.html',
      'index.html',
      'sailing.html',
      'tides.html',
      'étoiles.html',
    ]);
  });

  test('gives the same bytes twice, even side by side', () => {
    const hex = ({ files }: Built) =>
      files.map((it) => [it.path, Buffer.from(it.bytes).toString('hex')]);
    expect(hex(again)).toEqual(hex(site));
  });

  test('names the source of a dead link', () => {
    expect(published.problems).toMatchObject([
      { severity: 'error', cause: 'dead-link', file: 'reef.md' },
    ]);
    expect(published.problems[0]!.message).toContain('tides.html#gone');
  });

  test('refuses a node that it does not know', async () => {
    const book = bookOf([page('index', 'Odd', [{ type: 'html', value: '<hr>' }])]);
    await expect(buildSite(book, [])).rejects.toThrow(`can't show a node of the type "html"`);
  });

  test("keeps the tool's name off another author's pages", () => {
    for (const path of ['index.html', 'tides.html', 'downloads.html']) {
      expect(fileText(site, path)).not.toMatch(/dagger/i);
    }
  });
});

describe('a page', () => {
  test('shows text as it was typed', () => {
    const tides = read(site, 'tides.html');
    expect(select(tides, 'p').map((it) => it.text)).toContain(AWKWARD);
    expect(select(tides, 'pre')[0]!.text).toBe(`  indented ${AWKWARD}\n\nnext line`);
    expect(select(read(site, 'étoiles.html'), 'h1')[0]!.text).toBe(AWKWARD);
    expect(meta(site, 'étoiles.html', 'og:title')).toBe(AWKWARD);
    expect(select(tides, 'b')).toEqual([]);
  });

  test('runs nothing that an author wrote, and changes none of it', () => {
    const prose = select(read(site, 'sailing.html'), '.prose')[0]!.inside;
    expect(select(prose, 'p').map((it) => it.text)).toEqual(expect.arrayContaining(LIKE_CODE));
    expect(select(prose, 'code').map((it) => it.text)).toEqual(LIKE_CODE);
    expect(select(prose, 'a').flatMap((it) => it.attributes.title ?? [])).toEqual(LIKE_CODE);
  });

  test('holds the same markup that is given for reuse', () => {
    const book = sampleBook();
    const reused = elementsOf(
      `<div class="prose">${contentHtml(book.pages.site[2]!.tree.children, book)}</div>`,
    );
    const shape = (elements: typeof reused) =>
      select(elements, '.prose')[0]!.inside.map(({ name, attributes, text }) => [
        name,
        attributes,
        text.replace(/\s/g, ''),
      ]);
    expect(shape(read(site, 'tides.html'))).toEqual(shape(reused));
  });

  test('leads to its part, its headings and its neighbors', () => {
    expect(hrefs('tides.html', '.trail')).toEqual(['sailing.html']);
    expect(hrefs('tides.html', '.on-this-page')).toEqual([
      '#steps',
      '#gr%C3%B6%C3%9Fe',
      '#boxes',
      '#tide-card',
    ]);
    expect(hrefs('tides.html', '.turn')).toEqual(['sailing.html', '%C3%A9toiles.html']);
    expect(hrefs('sailing.html', '.inside')).toEqual(['tides.html', '%C3%A9toiles.html']);
    const current = read(site, 'tides.html').filter((it) => it.attributes['aria-current']);
    expect(current.map((it) => it.text.trim())).toEqual(['Tides']);
  });

  test('has the version and the notices in its foot', () => {
    const { text } = select(read(site, 'sailing.html'), 'footer')[0]!;
    expect(text).toContain('The Harbor Club · Version 2.1');
    expect(text).toContain('Share it with your crew.');
  });

  test("takes the author's language, colors and cover", () => {
    expect(read(site, 'index.html')[0]!.attributes).toEqual({ lang: 'en-GB', dir: 'ltr' });
    expect(read(published, 'index.html')[0]!.attributes).toEqual({ lang: 'he', dir: 'rtl' });
    expect(fileText(published, 'assets/site.css')).toContain('--paper:#f0f8ff');
    const cover = select(read(published, 'index.html'), '.cover')[0]!;
    expect(select(cover.inside, 'img')[0]!.attributes.src).toBe('images/sea%20chart.svg');
  });
});

describe('the downloads page', () => {
  test('lists each file once, with its line', () => {
    const page = read(site, 'downloads.html');
    expect(select(select(page, '.prose')[0]!.inside, 'a').map((it) => it.attributes.href)).toEqual([
      'downloads/salt-tar-rules.pdf',
      'downloads/sheets/rowing%20letter.pdf',
      'downloads/sheets/rowing%20a4.pdf',
    ]);
    const sheet = select(page, 'li').find((it) => it.text.includes('For the cox.'))!;
    expect(select(sheet.inside, '.anchor').map((it) => it.attributes.id)).toEqual([
      'sheet',
      'sheet-rowing',
    ]);
  });

  test('says when it has none, and still takes the links to it', () => {
    const [prose] = select(read(published, 'downloads.html'), '.prose');
    expect(prose!.text).toContain('built without any files to download');
    expect(prose!.inside.map((it) => it.attributes.id)).toContain('sheet-rowing');
  });
});

describe('links from elsewhere', () => {
  test('get a preview with a picture, by full address if the book has one', async () => {
    expect(meta(site, 'tides.html', 'og:description')).toBe('When the water comes and goes.');
    expect(meta(site, 'tides.html', 'og:image')).toBe('assets/link-preview.jpg');
    expect(meta(site, 'tides.html', 'og:url')).toBeUndefined();
    expect(meta(published, 'tides.html', 'og:image')).toBe(`${ADDRESS}assets/link-preview.jpg`);
    expect(meta(published, 'tides.html', 'og:url')).toBe(`${ADDRESS}tides.html`);
    for (const { files } of [site, published]) {
      const picture = files.find((it) => it.path === 'assets/link-preview.jpg')!;
      expect(await sharp(picture.bytes).metadata()).toMatchObject({ width: 1200, height: 630 });
    }
  });

  test('that miss get a page which needs no other file', () => {
    const addresses = (built: Built) =>
      read(built, '404.html').flatMap(({ attributes }) => attributes.href ?? attributes.src ?? []);
    expect(addresses(site)).toEqual(['data:,', 'index.html']);
    expect(addresses(published)).toEqual(['data:,', `${ADDRESS}index.html`]);
  });
});

test("the fonts are subsets that cover the book's signs, and come with their licenses", () => {
  const fonts = site.files
    .filter((it) => it.path.endsWith('.woff2'))
    .map((it) => create(Buffer.from(it.bytes)) as Font);
  const covered = (sign: string) =>
    fonts.some((font) => font.hasGlyphForCodePoint(sign.codePointAt(0)!));
  expect([...'AéПß→★⊕'].filter((sign) => !covered(sign))).toEqual([]);
  expect(covered('∯')).toBe(false);
  expect(fileText(site, 'assets/fonts/licenses.txt')).toMatch(/Grenze[^]*SIL OPEN FONT LICENSE/);
});
