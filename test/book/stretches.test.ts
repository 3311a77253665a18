import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlain } from '../../src/book/markdown/plain.ts';
import { parseStretch, parseStretches, stretchesOf } from '../../src/book/markdown/stretches.ts';
import { page } from './books.ts';

const BLOCKS = [
  'Plain *words*.',
  '## Heading',
  'Setext\n---',
  '- one\n- two',
  '1. first\n\n   more',
  '2) second',
  '> quoted\nlazy',
  '    indented',
  '```\nfenced\n\nstill\n```',
  '- item\n\n  ~~~\n  a\n\n  ~~~',
  '<!-- a\n\nb -->',
  '<PRE>\na\n\nb\n</PRE>',
  '<Note>\n\ninside\n\n</Note>',
  '| a | b |\n|-|-|\n| 1 | 2 |',
  '[Straße] and [words][Far Away] and a note[^n].',
  '[far away]: https://example.org',
  '[straße]: https://example.org/b',
  '[^n]: A note.\n\n    And more.',
];

/** A plain stretch keeps only the line of each position. */
const byLine = (nodes) =>
  JSON.parse(
    JSON.stringify(nodes, (key, value) => (key === 'position' ? value.start.line : value)),
  );
const whole = (text) => byLine(parseStretch({ text, line: 0, offset: 0 }, true));

test('a file parses the same in stretches as whole', () => {
  const files = fc.array(fc.constantFrom(...BLOCKS), { minLength: 4, maxLength: 10 });
  fc.assert(
    fc.property(files, (blocks) => {
      const source = `${blocks.join('\n\n')}\n`;
      expect(byLine(parseStretches(stretchesOf(source, 1, 1), true))).toEqual(whole(source));
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('what is read as plain is read as the parser would', () => {
  const oneOf = (common, rare) =>
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...common) },
      { weight: 1, arbitrary: fc.constantFrom(...rare) },
    );
  const word = oneOf(
    [
      'roll',
      ' two',
      ' é, ',
      ' **a b**',
      ' *c.*',
      ' _"d"_',
      ' ***h:***',
      ' [e](f.md)',
      ' (__g__)',
      '.',
      '6 & 7',
    ],
    [...'*_[]()!#|:-=+>~`\\&<@^ \t\u00A0', '**', '1.', 'www.a.org', 'http://a.b', '&lt;', '[x] '],
  );
  const words = fc.array(word, { minLength: 1, maxLength: 3 }).map((it) => it.join('').trim());
  const lines = (line) => fc.array(line, { minLength: 1, maxLength: 3 }).map((it) => it.join('\n'));
  const led = (lead) =>
    fc.tuple(lead, words, oneOf([''], [' ', '  ', ' #'])).map((it) => it.join(''));
  const row = fc.tuple(words, words).map((it) => `| ${it.join(' | ')} |`);
  const rule = oneOf(['|-|-|', '| :-: | --: |', '|:-|-|'], ['|-|', '| |-|']);
  const block = fc.oneof(
    lines(led(oneOf([''], [' ', '    ', '---', '===']))),
    led(oneOf(['# ', '### '], ['#', '####### ', '#  '])),
    lines(led(oneOf(['- '], ['* ', '+ ', '-  ', '  - ', '']))),
    lines(led(oneOf(['1. ', '07. '], ['2) ', '- ']))),
    fc.tuple(row, rule, lines(row)).map((it) => it.join('\n')),
  );
  const gap = fc.constantFrom('\n', '\n\n', '\n\n', '\n\n\n');
  let plain = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(block, gap), { minLength: 1, maxLength: 3 }), (blocks) => {
      const text = blocks.flat().join('');
      const nodes = readPlain(text, 1);
      if (!nodes) return;
      plain++;
      expect(byLine(nodes)).toEqual(whole(text));
    }),
    { seed: 2, numRuns: 1500 },
  );
  expect(plain).toBeGreaterThan(150);
});

test('a long file of lists is cut into short stretches, and its lines still count from the top', async () => {
  const lists = '- `a`\n\nSome words between the lists.\n\n'.repeat(600);
  const stretches = stretchesOf(lists).map((it) => it.text);
  expect(stretches.join('')).toBe(lists);
  expect(Math.max(...stretches.map((it) => it.length))).toBeLessThan(8100);
  const { found } = await page(`---\ntitle: A\n---\n${lists}<Note title="b>`);
  expect(found).toEqual(['error broken-tag index.mdx:2404']);
});

test.each([
  ['comments left open in a line', 'a <!-- '.repeat(9000), 1],
  ['comments left open on each line', '<!-- a\n'.repeat(9000), 21],
  ['instructions left open', 'a <? > '.repeat(9000), 1],
  ['one endless list', '- a\n\n+ b\n\n'.repeat(9000), 10001],
  ['one endless table', '|a|\n|-|\n'.repeat(9000), 5001],
])('%s is refused unparsed', async (_, markdown, line) => {
  expect((await page(markdown)).found).toEqual([`error limit index.mdx:${line}`]);
});

test('comments that close are not counted', async () => {
  const { found, site } = await page(`a${' <!-- b --> <!-- c\nd -->'.repeat(40)}`);
  expect([found, site.trim()]).toEqual([[], expect.stringMatching(/^p\(a *\)$/)]);
});
