import { expect, test } from 'vitest';
import { deadLinks } from '../../src/site/dead-links.ts';
import { textFile } from '../../src/site/files.ts';

const others = [textFile('été.html', '<h2 id="r&#x26;r">x</h2>'), textFile('assets/a.woff2', '')];
const dead = (path: string, text: string) =>
  deadLinks([textFile(path, text), ...others], ['downloads/a.pdf']).map((it) => it.href);

test.each([
  '%C3%A9t%C3%A9.html',
  'été.html#r%26r',
  '#here',
  'downloads/a.pdf',
  'https://a.example/x',
  'mailto:a@a.example',
])('%s is alive', (href) => {
  expect(dead('index.html', `<a id="here" href="${href}">x</a>`)).toEqual([]);
});

test.each([
  'Été.html',
  'été',
  'été.html#R',
  '#there',
  '/été.html',
  '../été.html',
  'assets/',
  'downloads/b.pdf',
])('%s is dead', (href) => {
  expect(dead('index.html', `<a hidden href="${href}">x</a>`)).toEqual([href]);
});

test('pictures and fonts count, and words that only look like links do not', () => {
  expect(dead('index.html', '<img alt="a > b" src="gone.png"><p>&#x3C;a href="x"></p>')).toEqual([
    'gone.png',
  ]);
  expect(dead('assets/site.css', 'a{src:url(a.woff2),url("b.woff2")}')).toEqual(['b.woff2']);
});
