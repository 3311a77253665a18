import { describe, expect, test } from 'vitest';
import { load, sketch } from './books.ts';

async function follow(address: string) {
  const { book, found, problems } = await load({
    'index.md': '',
    'rules/from.md': `[a](<${address}>)\n\n## Here`,
    'rules/Big Fights.md':
      '---\npermalink: /war/\n---\n# Fights\n\n## Café rules\n\n<div id="Spot_1">x</div>',
    'gear/index.md': '',
    'web.md': '---\nonly: site\n---',
  });
  const [site, print] = [book!.pages.site, book!.pages.print].map((pages) =>
    sketch(pages.find((it) => it.id === 'from')!.tree.children[0]!),
  );
  return { site, print, found, fix: problems[0]?.fix };
}

describe('a link reaches its page', () => {
  test.each([
    ['Big Fights.md', 'big-fights'],
    ['./Big%20Fights.MD#caf%C3%A9-rules', 'big-fights#café-rules'],
    ['big-fights.html?x=1#Spot_1', 'big-fights#spot_1'],
    ['Big Fights#fights', 'big-fights'],
    ['/rules/big-fights/', 'big-fights'],
    ['/old-site/rules/big-fights', 'big-fights'],
    ['../big-fights/', 'big-fights'],
    ['/war/', 'big-fights'],
    ['..\\gear\\index.md'.replaceAll('\\', '\\\\'), 'gear'],
    ['../gear/', 'gear'],
    ['../gear/README.md', 'gear'],
    ['/', 'index'],
    ['#HERE', 'from#here'],
    ['#spot_1', 'big-fights#spot_1'],
    ['mailto:gm@example.org', 'mailto:gm@example.org'],
    ['www.example.org/a b', 'https://www.example.org/a%20b'],
  ])('%s', async (address, target) => {
    const link = `p(link<${target}>(a))`;
    expect(await follow(address)).toMatchObject({ found: [], site: link, print: link });
  });

  test.each([
    ['../web.md', 'web'],
    ['/downloads.html', 'downloads'],
  ])('%s, on the site only', async (address, target) =>
    expect(await follow(address)).toMatchObject({
      found: [],
      site: `p(link<${target}>(a))`,
      print: 'p(a)',
    }),
  );
});

describe('a link that leads nowhere keeps its text', () => {
  test.each([
    ['', undefined],
    ['#', undefined],
    ['gone.md', 'dead-link'],
    ['/gone', 'dead-link'],
    ['../../secret.md', 'dead-link'],
    ['#gone', 'dead-anchor'],
    ['javascript:alert(1)', 'unsafe-link'],
    [' JaVa&#9;Script:alert(1)', 'unsafe-link'],
    ['data:text/html,x', 'unsafe-link'],
    ['file:///notes.txt', 'unsafe-link'],
  ])('%j', async (address, cause) => {
    const found = cause ? [`warning ${cause} rules/from.md:1`] : [];
    expect(await follow(address)).toMatchObject({ found, site: 'p(a)', print: 'p(a)' });
  });

  test('and the warning guesses what was meant', async () => {
    expect((await follow('Big Fihgts.md')).fix).toBe('Did you mean "Big Fights.md"?');
    expect(await follow('Big Fights.md#cafe-rule')).toMatchObject({
      site: 'p(link<big-fights>(a))',
      fix: 'Did you mean "café-rules"?',
    });
  });
});

test('a link with no words is dropped', async () => {
  const { book } = await load({ 'index.md': 'a [](https://example.org)[ ](https://example.org)b' });
  expect(sketch(book!.pages.print[0]!.tree)).toBe('p(a b)');
});
