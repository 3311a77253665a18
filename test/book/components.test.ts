import { describe, expect, test } from 'vitest';
import { cleanBook, load, page, RULES, sketch } from './books.ts';

async function tree(markdown: string) {
  const { site, found } = await page(markdown, RULES);
  expect(found).toEqual([]);
  return site;
}

/** The book, with `markdown` added to the page of one game or twist. */
const on = (id: string, markdown: string, more = {}) =>
  cleanBook({ ...RULES, [`${id}.mdx`]: `${RULES[`${id}.mdx`]}${markdown}`, ...more });
const treeOf = (book: Awaited<ReturnType<typeof on>>, id: string) =>
  book.pages.site.find((it) => it.id === id)!.tree;

describe('<Value>', () => {
  test.each([
    ['of="tide.hand"', '4'],
    ['of="surge.tide.cost.hope"', '3'],
    ['of="surge.stars" as="words"', 'two'],
    ['of="tide.hand" as="Words" unit="card"', 'Four cards'],
    ['of="surge.ebb.cost.hope" unit="point"', '1 point'],
    ['of="core.hope.max"', '6'],
  ])('%s', async (props, words) => expect(await tree(`<Value ${props} />`)).toBe(`p(${words})`));

  test("starts from the page's own game or twist", async () => {
    expect(sketch(treeOf(await on('tide', '<Value of="hole" />'), 'tide'))).toBe('p(2)');
    const book = await on('surge', '<Value of="ebb.cost.stress" /> <Value of="ebb.hand" />');
    expect(sketch(treeOf(book, 'surge'))).toBe('p(1 2)');
  });

  test('follows the core numbers that a book sets, and inherits the others', async () => {
    const { site } = await page(
      '---\ncore: { hope: { max: 9 } }\n---\n<Value of="core.hope.max" /> <Value of="core.fear.max" />',
    );
    expect(site).toBe('p(9 12)');
  });
});

describe('<Roll>', () => {
  const live = (book: Awaited<ReturnType<typeof on>>, id: string) =>
    treeOf(book, id).children.map((node) => node.type === 'widget' && node.live);

  test("plays the page's game, and has a still picture", async () => {
    const book = await on('tide', '<Roll />\n<Roll game="ebb" twists="surge" />');
    expect(live(book, 'tide')).toMatchObject([
      { script: 'daggerdeck', props: { game: 'tide', twists: [] } },
      { script: 'daggerdeck', props: { game: 'ebb', twists: ['surge'] } },
    ]);
    expect(sketch(treeOf(book, 'tide'))).toContain('[figure]');
  });

  test("on a twist's page, plays its first game with the twist on", async () => {
    expect(live(await on('surge', '<Roll />'), 'surge')).toMatchObject([
      { props: { game: 'ebb', twists: ['surge'] } },
    ]);
  });
});

describe('<AidCard>', () => {
  test('takes its games from its page, and its notice from book.yaml', async () => {
    const cards =
      '<AidCard title="Surge" sheet>a</AidCard>\n<AidCard title="Surge" games="tide" notice="">b</AidCard>';
    const { aidCards } = await on('surge', cards, {
      'book.yaml': 'card-notice: Small print',
      'index.md': '<AidCard title="Surge" games="daggerdeck" sheet="ebb">c</AidCard>',
    });
    expect(aidCards).toMatchObject([
      { id: 'card-surge', games: ['ebb', 'tide'], sheets: ['ebb'], twist: undefined },
      {
        id: 'card-surge-2',
        games: ['ebb', 'tide'],
        sheets: ['ebb', 'tide'],
        twist: 'surge',
        notice: 'Small print',
      },
      { id: 'card-surge-3', games: ['tide'], sheets: [], notice: undefined, place: { line: 12 } },
    ]);
  });

  test('holds only paragraphs, lists and tables, as paper shows them', async () => {
    const inside = '## a\n> b\n\n<Cards>QS</Cards>\n\n<Only in="site">c</Only>\n\n- d';
    const { book } = await page(
      `<Only in="site">\n<AidCard title="T">\n${inside}\n</AidCard>\n</Only>`,
    );
    expect(sketch(book!.aidCards[0]!)).toBe(
      'aidCard#card-t(p([anchor#a]strong(a)) p(b) p([inlineCard<QS>]) list(li(p(d))))',
    );
  });
});

describe('<Cards>', () => {
  test('are small in a line, however they are typed', async () =>
    expect(await tree('Play <Cards>qs, Q♠; TH</Cards>.')).toBe(
      'p(Play [inlineCard<QS>] [inlineCard<QS>] [inlineCard<10H>].)',
    ));

  test('are a picture on their own', async () => {
    const { book } = await page('<Cards label="Hand" caption="A fair start">QS 4H</Cards>');
    expect(book!.pages.print[0]!.tree.children).toMatchObject([
      { type: 'figure', alt: 'Hand: Queen of spades, 4 of hearts.', caption: 'A fair start' },
    ]);
  });
});

describe('tables of twists', () => {
  test('<Terms>', async () =>
    expect(await tree('<Terms twist="surge" />')).toBe(
      'table(tr(td(Terms) td(Ebb) td(Tide)) tr(td(strong(Costs)) td(1 Hope and 1 Stress) td(3 Hope)) tr(td(strong(Needs)) td(Nothing more) td(2 Hole cards)))',
    ));
  test('<Twists>', async () =>
    expect(await tree('<Twists />')).toContain(
      'tr(td(link<surge>(Surge)) td(mark(2 of 3 stars)) td(Ebb and Tide))',
    ));
});

describe('content for one medium', () => {
  test.each([
    ['a <Only in="site">b</Only> <Only in="print">c</Only> d', 'p(a b d)', 'p(a c d)'],
    ['<Only in="site">\n## a\n</Only>\n### b', 'h2#a(a) h3#b(b)', 'h2#b(b)'],
    [
      '- a\n- <Only in="print">[b](other.md)</Only>',
      'list(li(p(a)))',
      'list(li(p(a)) li(p(link<other>(b))))',
    ],
    [
      'a<Only in="site">[^x]</Only>\n\n[^x]: b',
      'p(a[footnoteReference1]) footnoteDefinition1(p(b))',
      'p(a)',
    ],
    ['<Download kind="sheet" game="tide">a</Download>', 'p(link<downloads#sheet-tide>(a))', 'p(a)'],
  ])('%j', async (markdown, site, print) => {
    expect(await page(`x\n\n${markdown}`, RULES)).toMatchObject({
      found: [],
      site: `p(x) ${site}`,
      print: `p(x) ${print}`,
    });
  });
});

describe('content that is left out is not read', () => {
  test.each([
    ['a <Draft><Value of="nothing" /> 漢</Draft>b', 'p(a b)'],
    ['<Only with="tide surge other daggerdeck">a</Only>', 'p(a)'],
    ['<Only with="tide gone">\n[a](gone.md)\n<Roll game="gone" />\n</Only>', ''],
    [
      '| a | b |\n|-|-|\n| <Only with="gone">c</Only> | <Draft>d</Draft> |\n| e | f |',
      'table(tr(td(a) td(b)) tr(td(e) td(f)))',
    ],
  ])('%j', async (markdown, left) => expect(await tree(markdown)).toBe(left));
});

test('<Term>, <PageBreak> and the labels', async () => {
  expect(await tree('<Term>Hope</Term> <Ruling /> <Fear>Angst</Fear>\n<PageBreak />')).toBe(
    'p([anchor#term-hope]Hope mark(Ruling) mark(Angst)) [pageBreak]',
  );
});

test('<Credits> gathers every credit, with links from its own page', async () => {
  const { site, found } = await page('<Credits />', {
    'parts/a.md': '---\ncredit: By *me*, [here](b.md). <Credits />\n---',
    'parts/b.md': '',
  });
  expect(found).toEqual([]);
  expect(site).toBe('p(By emphasis(me), link<b>(here).)');
});

describe('a component that is refused says why', () => {
  test.each([
    ['<Roll game="tied" />', 'no game "tied"', 'Did you mean "tide"?'],
    ['<Roll />', 'which game', 'game="my-game"'],
    ['<Roll game="tide" twists="serge" />', 'no twist "serge"', 'Did you mean "surge"?'],
    ['<Roll game="tide">words</Roll>', "can't hold text", 'beside it'],
    ['<Value of="tide.hnd" />', '"hnd"', 'Did you mean "hand"?'],
    ['<Value of="core.hope" />', 'not one number', 'start, max, gain'],
    ['<Value of="constructor.name" />', '"constructor"', 'Use one of'],
    ['<Cards>QX</Cards>', '"QX" is not a card', '<Cards>QS 4H</Cards>'],
    ['<Stars />', 'no twist of its own', 'twist="my-twist"'],
    ['<AidCard title="T"><Roll game="tide" /></AidCard>', "can't hold a widget", 'outside'],
    ['<Only>a</Only>', 'when', 'in="site"'],
  ])('%s', async (markdown, message, fix) => {
    const { found, problems } = await page(`\n${markdown}`, RULES);
    const cause = markdown.startsWith('<Cards>') ? 'bad-card' : 'bad-component';
    expect(found).toEqual([`error ${cause} index.mdx:2`]);
    expect(problems[0]!.message).toContain(message);
    expect(problems[0]!.fix).toContain(fix);
  });
});

describe('example blocks', () => {
  const example = (total: number) =>
    `Text\n\n\`\`\`example\ntitle: High tide\nstory: A *wave*.\ngame: ebb\nhand: QS 4H\ndeck: 2D\nsteps:\n  - do: roll\n    play: QS\n    expect: { total: ${total} }\n\`\`\``;

  test('are played', async () =>
    expect(await tree(example(14))).toMatch(/example#high-tide\(.*A emphasis\(wave\)/));

  test('fail at their line', async () =>
    expect((await page(example(15), RULES)).found).toEqual(['error false-example index.mdx:12']));

  test('are not blamed for a fault in the rules', async () => {
    const broken = { ...RULES, 'ebb.mdx': '---\ntitle: Ebb: low\ngame: { id: ebb }\n---' };
    const { found } = await load({ ...broken, 'index.md': `${example(14)}\n<Roll game="ebb" />` });
    expect(found).toEqual(['error yaml-syntax ebb.mdx:2']);
  });
});
