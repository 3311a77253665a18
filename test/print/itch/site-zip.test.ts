import { expect, test } from 'vitest';
import { siteZip } from '../../../src/print/itch/site-zip.ts';
import { count } from '../rulebook/books.ts';

function zipOf(files: Record<string, string>) {
  const all = { 'index.html': '', 'assets/Site.css': '', 'é b.png': '', ...files };
  return siteZip(
    Object.entries(all).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    'itch/site.zip',
  );
}

test('takes relative URLs, links that leave the site, and text that only looks like a URL', () => {
  const { files, problems } = zipOf({
    'a/b.html': `<link rel="canonical" href="https://example.org/"><link rel=stylesheet href=../assets/Site.css?v=1>
      <a href="#top"></a><a href="https://example.org/x"></a><a href="mailto:a@example.org"></a>
      <img src="../%C3%A9%20b.png" srcset="data:image/png;base64,AA 2x"><p>src="/x" url(/y)</p>`,
    'a/b/c.html': '<base href="../../"><link rel=stylesheet href=assets/Site.css>',
    'assets/more.css': 'a { background: url("../é b.png"); fill: url(#paint) }',
  });
  expect(problems).toEqual([]);
  expect(files.map((it) => it.path)).toEqual(['itch/site.zip']);
});

test.each([
  ['<a href="/index.html">', 'starts outside the site’s folder'],
  ['<a href="../index.html">', 'starts outside the site’s folder'],
  ['<base href="../"><a href="index.html">', 'starts outside the site’s folder'],
  ['<a href="assets/">', 'is not a file of the site'],
  ['<img srcset="index.html 1x, gone.png 2x">', 'is not a file of the site'],
  ['<link rel="stylesheet" href="assets/site.css">', 'differs in case from assets/Site.css'],
  ['<style>a { background: url(ASSETS/Site.css) }</style>', 'differs in case from assets/Site.css'],
  ['<script src="//example.org/a.js"></script>', 'is loaded from another site'],
])('refuses %s', (html, fault) => {
  expect(zipOf({ 'page.html': html })).toMatchObject({
    files: [],
    problems: [{ severity: 'error', cause: 'itch-url', message: expect.stringContaining(fault) }],
  });
});

test('refuses a site with no front page', () => {
  expect(siteZip([], 'itch/site.zip').problems[0]!.message).toContain('no index.html');
});

test("keeps to itch's limits, and says which one a site has passed", () => {
  const pages = (length: number) =>
    Object.fromEntries(count(length - 3, (it) => [`${it}.txt`, '']));
  const sized = (...sizes: number[]) =>
    siteZip(
      sizes.map((length, at) => ({ path: `${at}.pdf`, bytes: { length } as Uint8Array })),
      'itch/site.zip',
    );
  const leftOut = (fault: string) => ({
    files: [],
    problems: [
      { severity: 'warning', cause: 'itch-limit', message: expect.stringContaining(fault) },
    ],
  });
  expect(zipOf({ ...pages(999), ['a'.repeat(240)]: '' }).files).toHaveLength(1);
  expect(zipOf(pages(1001))).toMatchObject(leftOut('1001 files, and the limit is 1000'));
  expect(zipOf({ ['a'.repeat(241)]: '' })).toMatchObject(leftOut('241 characters'));
  expect(sized(201e6)).toMatchObject(leftOut('0.pdf is 201 MB'));
  expect(sized(170e6, 170e6, 170e6)).toMatchObject(leftOut('510 MB, and the limit is 500 MB'));
});
