import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { buildCards, checkCards, listCards } from '../../../src/print/cards/index.ts';
import { readPdf } from '../read-pdf.ts';
import { count, picture } from '../rulebook/books.ts';
import { bytesOf, deckBook, words } from './books.ts';
import { clearMargin, measure, pixelsOf } from './measure.ts';

const MILLIMETER = 72 / 25.4;
const near = (value: number) => expect.closeTo(value, 1);

const fronts = (built) => bytesOf(built, 'decks/harbor-gear-letter.pdf');
const pngsOf = ({ files }) =>
  files.map((it) => it.path).filter((it) => /^cards\/.*\.png$/.test(it));

describe.each([
  ['poker', 180, 252],
  ['bridge', 162, 252],
  ['tarot', 198, 342],
  ['mini', 126, 180],
  ['square', 180, 180],
  ['poker landscape', 252, 180],
  ['63 x 88 mm', 63 * MILLIMETER, 88 * MILLIMETER],
  ['5x7in', 360, 504],
])('at the size %s', (size, width, height) => {
  test('each card has that size, a back behind it and a picture with bleed', async () => {
    const rows = ['Name,Text', ...count(3, (it) => `Oar ${it},Pull.`)];
    const book = await deckBook(rows, `size="${size}"`);
    const built = await buildCards(book);
    expect(built.problems).toEqual([]);
    for (const paper of ['letter', 'a4'])
      for (const edge of ['long', 'short']) {
        const path = `decks/gear/harbor-gear-duplex-${edge}-edge-${paper}.pdf`;
        const pages = await measure(bytesOf(built, path));
        const ahead = pages.filter((_, at) => at % 2 === 0);
        expect(ahead.flatMap((it) => it.cards)).toHaveLength(3);
        for (const [at, { cards, ...sheet }] of ahead.entries()) {
          for (const card of cards)
            expect([card.width, card.height].sort((one, other) => one - other)).toEqual(
              [width, height].sort((one, other) => one - other).map(near),
            );
          // Turn the paper over as the printer does. A card's top must meet its back's.
          const [x, y] = edge === 'long' ? [1, -1] : [-1, 1];
          const through = pages[2 * at + 1]!.cards.map((back) => ({
            x: near(x < 0 ? sheet.width - back.x - back.width : back.x),
            y: near(y < 0 ? sheet.height - back.y - back.height : back.y),
            width: near(back.width),
            height: near(back.height),
            up: [near(x * back.up[0]), near(y * back.up[1])],
          }));
          expect(cards, path).toMatchObject(through);
        }
      }
    const margins = (await pixelsOf(fronts(built))).map(clearMargin);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(18);
    const dots = (points: number) => Math.round(((points + 18) * 300) / 72);
    expect(await sharp(bytesOf(built, pngsOf(built)[0])).metadata()).toMatchObject({
      width: dots(width),
      height: dots(height),
    });
  });
});

test('a deck builds what it lists, and one with no back has no duplex files', async () => {
  const book = await deckBook(['Name,Text', 'Oar,Pull.'], 'back="none"');
  const pdfs = (await buildCards(book)).files.map((it) => it.path).filter((it) => /pdf$/.test(it));
  expect(pdfs).toEqual(listCards(book).map((it) => it.path));
  expect(pdfs).toEqual([
    'decks/harbor-gear-letter.pdf',
    'decks/harbor-gear-a4.pdf',
    'decks/gear/harbor-gear-ink-saving-letter.pdf',
    'decks/gear/harbor-gear-ink-saving-a4.pdf',
  ]);
});

test('copies all print, but a card and a shared picture are stored once', async () => {
  const art = { 'oar.png': await picture('png', 600, 400) };
  const rows = ['Name,Qty,Art,Text', 'Oar,5,oar.png,Pull.', 'Pole,2,oar.png,Push.'];
  const built = await buildCards(await deckBook(rows, '', art));
  const [page] = await measure(fronts(built));
  expect([page!.text.match(/Pull\./g)!.length, page!.text.match(/Push\./g)!.length]).toEqual([
    5, 2,
  ]);
  const stored = Buffer.from(fronts(built)).toString('latin1');
  expect(stored.match(/\/Subtype\s*\/Image/g)).toHaveLength(1);
  expect(pngsOf(built)).toHaveLength(3);
  const sheet = bytesOf(built, 'tabletop-simulator/gear/harbor-gear-deck-1-4x2-7-cards.jpg');
  expect(await sharp(sheet).metadata()).toMatchObject({ format: 'jpeg', width: 3000 });
  expect(String(bytesOf(built, 'cards/gear/harbor-gear_list.csv'))).toContain(
    'harbor-gear-oar.png,harbor-gear_back.png,5',
  );
});

test.each(['art-top', 'full-art', 'text', 'stats'])(
  'in the layout %s, a long text goes on to a marked card with every word',
  async (layout) => {
    const text = count(120, (it) => `tide${it}`).join(' ');
    const rows = ['Name,Cost,Range,Art,Text', `Almanac,2,Far,oar.png,${text}`];
    const book = await deckBook(rows, `layout="${layout}"`, {
      'oar.png': await picture('png', 600, 400),
    });
    expect(await checkCards(book)).toMatchObject([
      {
        severity: 'hint',
        cause: 'card-continues',
        file: expect.stringMatching(/gear.csv$/),
        line: 2,
      },
    ]);
    const [page] = await measure(fronts(await buildCards(book)));
    expect(page!.cards).toHaveLength(2);
    expect(page!.text.match(/tide\d+/g)!.join(' ')).toBe(text);
    expect(page!.text).toMatch(/1 of 2.*2 of 2/s);
    const body = page!.pieces.filter((it) => it.text.includes('tide'));
    expect(Math.min(...body.map((it) => it.size))).toBeGreaterThan(7.99);
  },
);

test('the size that a hint names does hold the card', async () => {
  const rows = ['Name,Text', `Almanac,${words(220)}`];
  const [{ fix }] = await checkCards(await deckBook(rows));
  const [size] = /size="[^"]+"/.exec(fix)!;
  const larger = await deckBook(rows, size);
  expect(await checkCards(larger)).toEqual([]);
  expect((await readPdf(fronts(await buildCards(larger)))).text).toContain(words(220));
});
