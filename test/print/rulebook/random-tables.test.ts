import { expect, test } from 'vitest';
import { buildRulebook } from '../../../src/print/rulebook/index.ts';
import { readPdf } from '../read-pdf.ts';
import { bookOf, count, prose, table } from './books.ts';

test('a narrow random table folds, a wordy one does not, and a d66 list keeps its numbers', async () => {
  const d66 = count(36, (it) => Math.ceil(it / 6) * 10 + ((it - 1) % 6) + 1);
  const book = await bookOf({
    'a.md': `# Names\n\n${table(
      ['d100', 'Name'],
      count(100, (it) => [`${it}`, `name${it}x`]),
    )}`,
    'b.md': `# Tales\n\n${table(
      ['d12', 'Tale'],
      count(12, (it) => [`${it}`, `tale${it}x ${prose(1)}`]),
    )}`,
    'c.md': `# Finds\n\nRoll d66.\n\n${d66.map((it) => `${it}. find${it}x`).join('\n')}`,
  });
  const { files, problems } = await buildRulebook(book);
  expect(problems).toEqual([]);
  const { pages } = await readPdf(files[0]!.bytes);
  const pieces = pages.flatMap((it) => it.pieces);
  const columnsOf = (word) => [
    ...new Set(pieces.filter((it) => word.test(it.text)).map((it) => it.x)),
  ];
  expect(pieces.filter((it) => /^name\d/.test(it.text))).toHaveLength(100);
  expect(columnsOf(/^name\d/)).toHaveLength(4);
  expect(columnsOf(/^name(1|25)x/)).toHaveLength(1);
  expect(columnsOf(/^Name$/)).toEqual(columnsOf(/^name\d/));
  expect(columnsOf(/^tale\d/)).toHaveLength(1);
  const text = pieces
    .map((it) => it.text)
    .join('')
    .replace(/\s/g, '');
  for (const number of d66) expect(text).toContain(`${number}.find${number}x`);
});
