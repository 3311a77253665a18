import { expect, test } from 'vitest';
import { textOf } from '../../../src/site/files.ts';
import { searchFiles } from '../../../src/site/search/files.ts';
import { LANGUAGES } from '../../../src/site/search/languages.ts';
import { passagesOf } from '../../../src/site/search/passages.ts';
import { bookOf, DOWNLOADS, heading, page, paragraph, sampleBook } from '../sample-book.ts';
import { finderIn } from './finder-in.ts';

const find = await finderIn('en-GB', passagesOf(sampleBook(), DOWNLOADS));
const first = (query: string) => find(query)[0]?.href;

test.each([
  ['a word, under its heading', 'barnacles', 'tides.html#steps'],
  ['the start of a word', 'barn', 'tides.html#steps'],
  ['a slip of the thumb', 'barnicles', 'tides.html#steps'],
  ['a title before a mention', 'tides', 'tides.html'],
  ['a word typed without its accents', 'harbor große', 'tides.html#gr%C3%B6%C3%9Fe'],
  ['a card by its name', 'queen spades', 'tides.html'],
  ['words on an aid card', 'squall', 'tides.html#tide-card'],
  ['another form of a word', 'casting', 'tides.html#steps'],
  [
    'a question with words that the book lacks',
    'what if my hull has barnacles?',
    'tides.html#steps',
  ],
  ['nothing but stop words', 'all about', 'sailing.html'],
  ['the downloads by their format', 'PDFs', 'downloads.html'],
  ['the downloads by a file', 'a4 sheet', 'downloads.html'],
  ['another alphabet', 'прилив', 'tides.html'],
])('search finds %s', (_, query, href) => {
  expect(first(query)).toBe(href);
});

test('a card is found as it is copied', () => {
  expect(find('Q♠')[0]).toMatchObject({
    href: 'tides.html',
    excerpt: expect.arrayContaining(['Queen', 'spades']),
  });
});

test('search finds nothing for nothing', () => {
  expect([...find(''), ...find('(*'), ...find('xylophone')]).toEqual([]);
});

test('an excerpt marks the words that matched', () => {
  const { excerpt } = find('barnacles')[0]!;
  expect(excerpt.filter((_, at) => at % 2 === 1)).toEqual(['barnacles']);
  expect(excerpt.join('')).toContain('Mind the barnacles.');
});

test('an excerpt opens the passage if its heading matched, and else shows the match', async () => {
  const text = `Bail at once. ${'Keep at it. '.repeat(20)}Then caulk the leak.`;
  const find = await finderIn('en', [{ href: 'a.html', page: 'A', heading: 'Leaks', text }]);
  expect(find('leak')[0]!.excerpt.join('')).toMatch(/^Bail at once/);
  expect(find('caulk a leak')[0]!.excerpt.join('')).toMatch(/^….*Then caulk the leak\.$/);
});

test('a stop word alone brings in no passage', () => {
  expect(find('what is the xylophone')).toEqual([]);
});

test('the reader’s part comes first, or else the book’s first', async () => {
  const book = bookOf([
    page('index', 'Front', []),
    page('sea', 'At Sea', []),
    page('ships', 'Ships', [heading('storms', 'Storms'), paragraph('In a storm, reef.')], {
      parent: 'sea',
    }),
    page('land', 'On Land', []),
    page('carts', 'Carts', [paragraph('Mud, thieves or a storm will halt a cart.')], {
      parent: 'land',
    }),
  ]);
  const find = await finderIn('en', passagesOf(book, []));
  const parts = (part?: string) => find('storm', part).map((it) => it.part?.title);
  expect(parts()).toEqual(['At Sea', 'On Land']);
  expect(parts('land')).toEqual(['On Land', 'At Sea']);
});

test.each([
  ['de-AT', 'Die Könige werden beiseitegelegt.', 'was passiert mit einem König'],
  ['fr', 'Les cartes sont défaussées.', 'quand défausser'],
  ['fr', 'Les cartes sont défaussées.', 'defaussees'],
  ['es', 'Se barajan los descartes.', '¿cuándo barajar?'],
  ['ja', '山札からカードを引く', 'カード'],
])('in %s, "%s" is found by "%s"', async (language, text, query) => {
  const find = await finderIn(language, [{ href: 'a.html', page: 'A', text }]);
  expect(find(query)).toHaveLength(1);
});

test.each(Object.keys(LANGUAGES))('the language %s has its stemmer', async (language) => {
  const find = await finderIn(language, [{ href: 'a.html', page: 'A', text: 'Zanzibar' }]);
  expect(find('zanzibar')).toHaveLength(1);
});

test('the search script holds only the book’s language', async () => {
  const held = async (language: string) => {
    const script = (await searchFiles(sampleBook({ language }), [])).map(textOf).join('');
    return ['ourselves', 'zwischen', 'nosotros'].filter((word) => script.includes(word));
  };
  expect(await held('en')).toEqual(['ourselves']);
  expect(await held('de')).toEqual(['zwischen']);
  expect(await held('ja')).toEqual([]);
});
