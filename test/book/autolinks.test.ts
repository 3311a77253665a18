import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { withoutIdleAutolinks } from '../../src/book/markdown/autolinks.ts';

const ADDRESSES = ['www.a.org', 'WWW', 'ww', 'https://a.org', 'http', '://', 'a.org', 'gm@a.org'];
const HIDDEN = ['www\\.a.org', 'http\\://a.org', '&#64;', '&commat;', '&period;', '&#119;'];
const MARKS = ['gm', ' ', '\n', '.', '_', '*', '~~', '[', ']', '(', ')', '`', '\\', '|', '[^a]'];

test('calling off the idle searches never changes what is parsed', () => {
  const gfm = unified().use(remarkParse).use(remarkGfm);
  const texts = fc.array(fc.constantFrom(...ADDRESSES, ...HIDDEN, ...MARKS), { maxLength: 7 });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join('');
      expect(gfm().use(withoutIdleAutolinks, text).parse(text)).toEqual(gfm().parse(text));
    }),
    { seed: 1, numRuns: 400 },
  );
});
