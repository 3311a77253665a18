import { expect, test } from 'vitest';
import { finderOf } from '../../src/site/browser/finder.ts';
import { passagesOf } from '../../src/site/passages.ts';
import { sampleBook } from './sample-book.ts';

const find = finderOf(sampleBook().pages.site.flatMap(passagesOf));
const first = (query: string) => find(query)[0]?.href;

test.each([
  ['a word, under its heading', 'barnacles', 'tides.html#steps'],
  ['the start of a word', 'barn', 'tides.html#steps'],
  ['a slip of the thumb', 'barnicles', 'tides.html#steps'],
  ['a title before a mention', 'tides', 'tides.html'],
  ['a word typed without its accents', 'harbor große', 'tides.html#gr%C3%B6%C3%9Fe'],
  ['a card by its name', 'queen spades', 'tides.html'],
  ['words on an aid card', 'squall', 'tides.html#boxes'],
  ['another alphabet', 'прилив', 'tides.html'],
])('search finds %s', (_, query, href) => {
  expect(first(query)).toBe(href);
});

test('search finds nothing for nothing', () => {
  expect([...find(''), ...find('(*'), ...find('xylophone')]).toEqual([]);
});

test('an excerpt marks the words that matched', () => {
  const { excerpt } = find('barnacles')[0]!;
  expect(excerpt.filter((_, at) => at % 2 === 1)).toEqual(['barnacles']);
  expect(excerpt.join('')).toContain('Mind the barnacles.');
});

test('search finds words in a script without spaces', () => {
  expect(
    finderOf([{ href: 'a.html', page: 'A', text: '山札からカードを引く' }])('カード'),
  ).toHaveLength(1);
});
