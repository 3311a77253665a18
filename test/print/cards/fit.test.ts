import { expect, test } from 'vitest';
import { buildCards, checkCards } from '../../../src/print/cards/index.ts';
import { readPdf } from '../read-pdf.ts';
import { bookOf, count, table } from '../rulebook/books.ts';
import { aidCard, bytesOf, words } from './books.ts';

function bookWith(body: string, title = 'Tolls', settings = 'title: Harbor') {
  return bookOf({ 'book.yaml': settings, 'index.mdx': `# Harbor\n\n${aidCard(title, body)}\n` });
}

test('too much text is an error that names the card and says how much to cut', async () => {
  const book = await bookWith(words(230));
  const problems = await checkCards(book);
  expect(problems).toEqual([
    {
      severity: 'error',
      cause: 'card-overflow',
      file: expect.stringMatching(/index\.mdx$/),
      line: 3,
      message: expect.stringMatching(
        /^The card "Tolls" doesn't fit: it is \d+ lines too long, even at 8 pt\.$/,
      ),
      fix: expect.stringMatching(/^Cut about \d+ words, or split it into two cards\.$/),
    },
  ]);
  expect(await buildCards(book)).toEqual({ files: [], problems });

  const cut = Number(/\d+/.exec(problems[0]!.fix!));
  expect(await checkCards(await bookWith(words(230 - cut - 5)))).toEqual([]);
  expect(await checkCards(await bookWith(words(230 - cut + 20)))).toHaveLength(1);
});

test('a full card shrinks to 8 pt, and keeps its last word above the foot', async () => {
  const built = await buildCards(await bookWith(`${words(175)} finis`));
  const { pages } = await readPdf(bytesOf(built, 'harbor-cards-letter.pdf'));
  const last = pages[0]!.pieces.find((it) => it.text.endsWith('finis'))!;
  const foot = pages[0]!.pieces.find((it) => it.text === 'Harbor')!;
  expect(last.size).toBeCloseTo(8);
  expect(foot.y - last.y).toBeGreaterThan(10);
});

test('a chapter on a card is refused without being laid out', async () => {
  const [problem] = await checkCards(await bookWith(words(5000)));
  expect(problem!.message).toMatch(/^The card "Tolls" doesn't fit: it has \d{5} characters/);
});

const LONG = 'Hawser'.repeat(9);

test.each([
  ['a paragraph', `Coil the ${LONG} well.`],
  ['bold text', `Coil the **${LONG}** well.`],
  ['code', `\`${LONG}\``],
  ['a nested list', `- Coil\n  - ${LONG}`],
  ['a table', table(['Rope'], [[LONG]])],
])('a long word in %s is an error that quotes it', async (_, body) => {
  const [problem, ...rest] = await checkCards(await bookWith(body));
  expect(rest).toEqual([]);
  expect(problem!.message).toMatch(
    new RegExp(`^The card "Tolls" doesn't fit: "${LONG}" runs \\d+ pt past its edge`),
  );
  expect(problem!.fix).toMatch(/^Shorten it by \d+ letters/);
});

test('so is a long word in the title', async () => {
  expect(await checkCards(await bookWith('Short.', LONG))).toMatchObject([
    { cause: 'card-overflow' },
  ]);
});

test('a table with too many columns is an error that says so', async () => {
  const wide = table(
    count(8, (it) => `Berth${it}`),
    [count(8, () => 'full')],
  );
  const [problem] = await checkCards(await bookWith(wide));
  expect(problem!.fix).toContain('fewer columns');
});

test('marks and inline cards wrap wherever they fall in a line', async () => {
  const cards = count(12, (it) =>
    aidCard(`Card ${it}`, `${words(5)} ${'i'.repeat(it * 3)} <Critical />, <Cards>10S</Cards>.`),
  );
  expect(
    await checkCards(await bookOf({ 'index.mdx': `# Harbor\n\n${cards.join('\n\n')}` })),
  ).toEqual([]);
});

test("a book's long title shrinks to fit the back, the foot and the sheet's caption", async () => {
  const title = `The ${'Wonderfully '.repeat(9)}${LONG}`.slice(0, 130);
  const built = await buildCards(
    await bookWith('Short.', 'Tolls', `title: ${title}\nslug: long\nversion: Second printing`),
  );
  expect(built.problems).toEqual([]);
  const { text } = await readPdf(
    bytesOf(built, 'card-variants/long-cards-duplex-long-edge-a4.pdf'),
  );
  expect(text).toContain('Second printing');
});

test('a roll’s chart is printed on a card, with its labels and key as text', async () => {
  const rolls =
    'rolls: { move: { inputs: { stat: 0..2 }, dice: 2d6 + stat, outcomes: { Hit: 7+, Miss: 6- } } }';
  const book = await bookOf({
    'book.yaml': 'title: Harbor',
    'index.mdx': `---\n${rolls}\n---\n\n${aidCard('Moves', '<OddsChart roll="move" />')}\n`,
  });
  const { text } = await readPdf(bytesOf(await buildCards(book), 'harbor-cards-letter.pdf'));
  expect(text).toMatch(/Stat 0\s*Stat 1\s*Stat 2\s*Hit\s*Miss/);
});
