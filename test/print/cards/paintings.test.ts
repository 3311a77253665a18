import sharp from 'sharp';
import { expect, test } from 'vitest';
import { buildCards } from '../../../src/print/cards/index.ts';
import { count } from '../rulebook/books.ts';
import { bytesOf, deckBook, words } from './books.ts';
import { hasColor, measure, pixelsOf } from './measure.ts';

const PAINTS = [
  [200, 0, 200],
  [0, 200, 0],
  [0, 200, 200],
];

const art = Object.fromEntries(
  await Promise.all(
    PAINTS.map(async ([r, g, b], at) => [
      `${at}.png`,
      await sharp({ create: { width: 700, height: 700, channels: 3, background: { r, g, b } } })
        .png()
        .toBuffer(),
    ]),
  ),
);

/** The share of a picture that each paint covers. */
async function painted(picture: sharp.Sharp) {
  const data = await picture.removeAlpha().raw().toBuffer();
  return PAINTS.map((paint) => {
    let found = 0;
    for (let at = 0; at < data.length; at += 3)
      if (paint.every((it, channel) => Math.abs(data[at + channel]! - it) < 12)) found++;
    return (3 * found) / data.length;
  });
}

test('a shared painting shows only in each card’s own window, on paper as in its PNG', async () => {
  const rows = ['Name,Art,Text', 'Oar,0.png,Pull.', `Pole,0.png,${words(75)}`];
  const built = await buildCards(await deckBook(rows, '', art));
  const inPngs = [];
  for (const name of ['oar', 'pole']) {
    const png = sharp(bytesOf(built, `cards/gear/harbor-gear-${name}.png`));
    inPngs.push((await painted(png))[0]! * 198 * 270);
  }
  expect(inPngs[0]).toBeGreaterThan(1.3 * inPngs[1]!);

  const [sheet] = await pixelsOf(bytesOf(built, 'decks/harbor-gear-letter.pdf'));
  const { width, height, data } = sheet!;
  const raw = { width, height, channels: (data.length / width / height) as 3 | 4 };
  const onPaper = (await painted(sharp(data, { raw })))[0]! * 612 * 792;
  expect(onPaper / (inPngs[0]! + inPngs[1]!)).toBeCloseTo(1, 1);
});

test('ink-saving cards have their own words and painting, with no color', async () => {
  const rows = ['Name,Type,Art,Text', 'Oar,Tool,0.png,Pull.', 'Pole,Weapon,1.png,Push.'];
  const built = await buildCards(await deckBook(rows, '', art));
  const saving = bytesOf(built, 'decks/gear/harbor-gear-ink-saving-letter.pdf');
  expect((await measure(saving))[0]!.text).toMatch(/Tool.*Oar.*Pull\..*Weapon.*Pole.*Push\./s);
  expect((await pixelsOf(saving)).some(hasColor)).toBe(false);
  expect(
    Buffer.from(saving)
      .toString('latin1')
      .match(/DeviceGray\/Filter/g),
  ).toHaveLength(2);
});

test('a deck that is drawn on threads has every file, and the same ones as a small deck', async () => {
  const rows = ['Name,Qty,Art,Text', ...count(125, (at) => `No${at},1,${at % 3}.png,Pull.`)];
  // Its copies lie on both sheets.
  rows[65] = 'No65,10,2.png,Pull.';
  const build = async (some: string[]) => buildCards(await deckBook(some, 'size="mini"', art));
  const [large, small] = [await build(rows), await build([rows[0]!, rows[125]!])];
  const pictures = large.files.map((it) => it.path).filter((it) => /(png|jpg)$/.test(it));
  expect(pictures).toEqual([
    ...count(125, (at) => `cards/gear/harbor-gear-no${at}.png`),
    'cards/gear/harbor-gear_back.png',
    'tabletop-simulator/gear/harbor-gear-deck-1-10x7-67-cards.jpg',
    'tabletop-simulator/gear/harbor-gear-deck-2-10x7-67-cards.jpg',
    'tabletop-simulator/gear/harbor-gear-deck-back.png',
  ]);
  for (const path of [pictures[124]!, pictures[125]!, pictures.at(-1)!])
    expect(Buffer.compare(bytesOf(large, path), bytesOf(small, path)), path).toBe(0);

  // The second sheet starts with seven copies of card 65, and then has 66 and 67.
  const sheet = sharp(bytesOf(large, pictures[127]!));
  const { width, height } = await sheet.metadata();
  const paints = count(4, async (at) => {
    const slot = { left: ((4 + at) * width) / 10, top: 0, width: width / 10, height: height / 7 };
    return (await painted(sheet.clone().extract(slot))).findIndex((it) => it > 0.2);
  });
  expect(await Promise.all(paints)).toEqual([2, 2, 0, 1]);
  const pdf = Buffer.from(bytesOf(large, 'decks/harbor-gear-letter.pdf')).toString('latin1');
  expect(pdf.match(/DCTDecode/g)).toHaveLength(3);
});
