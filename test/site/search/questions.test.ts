import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.ts';
import { builtInBook } from '../../../src/book/package-root.ts';
import { passagesOf } from '../../../src/site/search/passages.ts';
import { finderIn } from './finder-in.ts';
import { FRESH_QUESTIONS, QUESTIONS, type Question } from './questions.ts';

const book = (await loadBook(builtInBook(), { simulates: false })).book!;
const passages = passagesOf(book, []);
const find = await finderIn(book.settings.language, passages);
const spot = ({ href }: { href: string }) => href.replace('.html', '');

function isMissed([query, answers, askedOn]: Question, among = 3) {
  const part = passages.find((it) => spot(it) === askedOn)?.part?.id;
  return !find(query, part)
    .slice(0, among)
    .some((it) => answers.includes(spot(it)));
}

test('every question names passages that the book has', () => {
  const named = [...QUESTIONS, ...FRESH_QUESTIONS].flatMap(([, answers, askedOn]) => [
    ...answers,
    askedOn ?? 'index',
  ]);
  expect(passages.map(spot)).toEqual(expect.arrayContaining(named));
});

test.each([
  [27, 30, QUESTIONS],
  [8, 15, FRESH_QUESTIONS],
])('at least %i of %i questions have their answer in the top three', (least, all, questions) => {
  const missed = questions.filter((it) => isMissed(it)).map(([query]) => query);
  console.info(`${all - missed.length} of ${all}. Missed: ${missed.join('; ')}`);
  expect(questions).toHaveLength(all);
  expect(all - missed.length).toBeGreaterThanOrEqual(least);
});

test.each(QUESTIONS.slice(0, 7))('"%s" leads with its answer', (...question) => {
  expect(isMissed(question, 1)).toBe(false);
});

test.each(['king', 'critical', 'set up', 'deck runs out'])(
  'in a side game, "%s" leads with that game’s rule',
  (query) => {
    expect(find(query, 'hand-of-four')[0]?.part?.title).toBe('Hand of Four');
  },
);
