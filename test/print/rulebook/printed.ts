import { expect } from 'vitest';
import { buildRulebook } from '../../../src/print/rulebook/index.ts';
import { readPdf } from '../read-pdf.ts';
import { bookOf, type Files } from './books.ts';

/** One page of Markdown as a PDF with no front matter, which preflight has passed. */
export async function printed(yaml: string, markdown: string, more: Files = {}) {
  const book = await bookOf({
    'book.yaml': `title: Ferry\nfront-matter: none\n${yaml}`,
    'index.md': `---\ntitle: Crossing\n---\n${markdown}`,
    ...more,
  });
  const { files, problems } = await buildRulebook(book);
  expect(problems).toEqual([]);
  return { ...(await readPdf(files[0]!.bytes)), bytes: files[0]!.bytes };
}
