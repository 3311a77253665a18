import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { expect, test } from 'vitest';
import type { Book, Page } from '../../src/book/book.ts';
import { isInline, textOf } from '../../src/kit/components/content.ts';
import type { Content } from '../../src/kit/components/nodes.ts';
import { load, RULES, type Files } from './books.ts';

// Set FUZZ_SEED and FUZZ_RUNS for a longer hunt.
const RUNS = {
  seed: Number(process.env['FUZZ_SEED'] ?? 52),
  numRuns: Number(process.env['FUZZ_RUNS'] ?? 120),
};

const MARKDOWN = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\n\n',
    ' ',
    '    ',
    '\t',
    'word',
    'é♠',
    '\\',
    '&amp;',
    '&#0;',
    '<',
    '>',
    '"',
    '{',
    '}',
  ],
  ...[
    '# ',
    '\n## ',
    '\n#### ',
    '\n- ',
    '\n  - ',
    '\n1. ',
    '\n- [ ] ',
    '\n> ',
    '\n---\n',
    '*',
    '**',
    '~~',
    '`',
    '\n```\n',
    '|',
  ],
  ...[
    '\n| a | b |\n|-|-|\n| ',
    '\n| | |\n|-|-|\n',
    '[',
    '](#word)',
    '](tide.md)',
    '](https://example.org)',
    '![a](a.svg)',
    '[^n]',
    '\n[^n]: ',
  ],
  ...[
    '<br>',
    '<p>',
    '</p>',
    '<div id="word">',
    '</div>',
    '<b>',
    '</b>',
    '<a href="#word">',
    '</a>',
    '<h3>',
    '</h3>',
    '<ul>',
    '<li>',
    '</ul>',
  ],
  ...[
    '<table>',
    '<tr>',
    '<td colspan=2>',
    '</table>',
    '<details>',
    '<summary>',
    '</summary>',
    '</details>',
    '<script>',
    '</script>',
    '<!--',
    '-->',
  ],
  ...[
    '\n:::tip\n',
    '\n:::\n',
    '{% if x %}',
    '{: #word}',
    '<Hope />',
    '<Cards>QS</Cards>',
    '<Term>word</Term>',
    '<PageBreak />',
    '<Roll game="tide" />',
    '<Twists />',
  ],
];
const PAIRS = [
  ['Note', ''],
  ['Keep', ''],
  ['Only', ' in="site"'],
  ['Only', ' in="print"'],
  ['Only', ' in="book"'],
  ['Draft', ''],
  ['Download', ''],
  ['AidCard', ' title="T"'],
];
const SLIPS = [
  '<Note>',
  '</Note>',
  '<Note\n',
  '<Value of="',
  '\n```example\n',
  'game: tide\n',
  '\0',
  '漢',
  '![](x)',
];
const YAML = [
  'title',
  'order',
  'parent',
  'slug',
  'game',
  'twist',
  'core',
  'credit',
  'pages',
  'colors',
  'fonts',
  'site',
  'notices',
  'id',
  '__proto__',
]
  .flatMap((key) => [`\n${key}: `, `\n  ${key}: `])
  .concat(
    '{ ',
    ' }',
    '[',
    ']',
    ', ',
    '\n- ',
    'tide',
    'index',
    '1',
    '.inf',
    '~',
    '"',
    '&a ',
    '*a',
    '|\n',
    '#',
    '..',
    ': ',
    '{ toString: 1 }',
  );

const soup = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((it) => it.join(''));
const pair = fc
  .tuple(fc.constantFrom(...PAIRS), soup(MARKDOWN, 6))
  .map(([[name, props], inside]) => `<${name}${props}>${inside}</${name}>`);
const markdown = fc
  .array(fc.oneof(soup(MARKDOWN, 16), pair), { maxLength: 5 })
  .map((it) => it.join(''));

/** All that src/book/nodes.ts promises the renderers, and that a tagged PDF demands. */
function faultsOf({ tree }: Page, pages: Page[], book: Book) {
  const faults: string[] = [];
  const ids = new Set<string>();
  let depth = 1;
  const visit = (node: Nodes, above: string[]) => {
    const need = (holds: unknown, what: string) => holds || faults.push(`${node.type} ${what}`);
    const parent = above.at(-1) ?? '';
    need(
      !/^(html|tag|element|definition|yaml|(link|image)Reference)$/.test(node.type),
      'is unresolved',
    );
    need(!node.data?.only, 'is still marked');
    need(
      isInline(node as Content) ===
        /^(paragraph|heading|tableCell|link|strong|emphasis|delete)$/.test(parent),
      `is in ${parent}`,
    );
    need(
      (node.type === 'listItem') === (parent === 'list') &&
        (node.type === 'tableRow') === (parent === 'table'),
      `is in ${parent}`,
    );
    const id = node.type === 'heading' ? node.data!.id : 'id' in node ? node.id : undefined;
    if (id !== undefined) need(id !== '' && !ids.has(id) && ids.add(id), 'has a bad id');
    if (node.type === 'heading') {
      need(
        node.depth >= 2 && node.depth <= depth + 1 && !above.includes('footnoteDefinition'),
        'skips a level',
      );
      depth = node.depth;
    }
    if (node.type === 'heading' || node.type === 'link')
      need(textOf(node.children).trim(), 'is empty');
    if (node.type === 'link' || node.type === 'footnoteReference')
      need(!above.includes('link'), 'is in a link');
    if (node.type === 'link') {
      const to = node.data?.target?.page;
      need(
        to
          ? to === 'downloads' || pages.some((it) => it.id === to)
          : /^(https?|mailto):/.test(node.url),
        'leads nowhere',
      );
    }
    if (node.type === 'footnoteReference')
      need(
        tree.children.some(
          (it) => it.type === 'footnoteDefinition' && it.identifier === node.identifier,
        ),
        'has no note',
      );
    if (node.type === 'image') need(node.alt && book.images[node.url], 'is not whole');
    if (node.type === 'table')
      need(
        node.children.every((row) => row.children.length === node.align!.length),
        'is ragged',
      );
    if ('children' in node) for (const child of node.children) visit(child, [...above, node.type]);
  };
  visit(tree, []);
  return faults;
}

async function loadsOrExplains(files: Files) {
  const { book, problems } = await load({
    'tide.mdx': RULES['tide.mdx']!,
    'a.svg': '<svg width="9" height="9"></svg>',
    ...files,
  });
  for (const { file, message, fix } of problems) {
    expect(file).toBeTruthy();
    expect(`${message} ${fix}`).not.toMatch(/undefined|\[object|NaN/);
  }
  expect(book === undefined).toBe(problems.some((it) => it.severity === 'error'));
  for (const pages of Object.values(book?.pages ?? {})) {
    expect(pages.flatMap((page) => faultsOf(page, pages, book!))).toEqual([]);
  }
}

test('any Markdown gives a tree that renderers can draw, or clear errors', () =>
  fc.assert(
    fc.asyncProperty(markdown, (text) => loadsOrExplains({ 'index.mdx': text })),
    RUNS,
  ));

test('so do slips and stray bytes', () =>
  fc.assert(
    fc.asyncProperty(
      soup([...MARKDOWN, ...SLIPS, ...SLIPS], 30),
      fc.uint8Array({ maxLength: 6 }),
      (text, bytes) => loadsOrExplains({ 'index.md': Buffer.concat([Buffer.from(text), bytes]) }),
    ),
    RUNS,
  ));

test('so do any frontmatter and settings', () =>
  fc.assert(
    fc.asyncProperty(soup(YAML, 8), soup(YAML, 5), (frontmatter, settings) =>
      loadsOrExplains({ 'a.mdx': `---${frontmatter}\n---\n<Credits />`, 'book.yaml': settings }),
    ),
    RUNS,
  ));
