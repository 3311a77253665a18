import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { axeViolations, builtSite, faults, launchBrowser, openPage } from './browser.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };
let browser, folder;

beforeAll(async () => {
  [browser, folder] = await Promise.all([
    launchBrowser(),
    builtSite(packagePath('test', 'fixtures', 'tables')),
  ]);
}, 600_000);
afterAll(() => browser?.close());

const open = (options = {}, name = 'index.html') =>
  openPage(browser, pathToFileURL(join(folder, name)).href, { ...PHONE, ...options });
const named = (page, name) => page.getByRole('button', { name, exact: true });
const marked = (page, heading) =>
  page.getByRole('group', { name: heading }).locator('[aria-current]').allInnerTexts();

/** The gzipped size of each script that a page has loaded so far, by its name. */
async function scriptsOf(page) {
  const sources = await page.$$eval('script[src]', (all) => all.map((it) => it.src));
  const sized = async (src) => [basename(src), gzipSync(await readFile(new URL(src))).length];
  return Object.fromEntries(await Promise.all(sources.map(sized)));
}
const sumOf = (sizes) => Object.values(sizes).reduce((sum, it) => sum + it, 0);

test('a page of dice and tables loads at most 25 KB of script, and one with neither none for them', async () => {
  const page = await open();
  await named(page, 'Roll 3d8').tap();
  await page.locator('.rolled-total').waitFor();
  expect(await scriptsOf(page)).toHaveProperty(['live-tray.js']);
  expect(sumOf(await scriptsOf(page))).toBeLessThanOrEqual(25_000);
  expect(Object.keys(await scriptsOf(await open({}, 'tolls.html')))).toEqual(['site.js']);
});

test('beside a widget, the page stays under 60 KB, and the first tap still rolls', async () => {
  const page = await open({}, 'ferry.html');
  expect(await scriptsOf(page)).toHaveProperty(['live-daggerdeck.js']);
  expect(sumOf(await scriptsOf(page))).toBeLessThan(60_000);
  await named(page, 'Roll 1d4').tap();
  expect(await page.locator('.rolled-total').innerText()).toMatch(/^[1-4]$/);
  expect(faults(page)).toEqual([]);
});

test('dice roll where they stand, by touch or key, and the tray keeps the last twelve', async () => {
  const page = await open();
  const [dice, tray] = [
    named(page, 'Roll 1d6 + 2'),
    page.getByRole('complementary', { name: 'Recent rolls' }),
  ];
  expect(await tray.count()).toBe(0);
  await dice.tap();
  const [, face, total] = /^1d6 \+ 2: ([1-6]) \+ 2 = (\d)$/.exec(
    (await page.getByRole('status').last().innerText()).trim(),
  );
  expect(Number(total)).toBe(Number(face) + 2);
  expect(await page.locator('strong', { has: dice }).innerText()).toBe(`1d6 + 2 ${total}`);
  for (let more = 0; more < 13; more++) await dice.press(more % 2 ? 'Enter' : 'Space');
  await tray.locator('summary').tap();
  expect(await tray.getByRole('listitem').count()).toBe(12);
  expect(await axeViolations(page)).toEqual([]);
  await named(page, 'Clear').tap();
  expect([await page.locator('.rolled-total').count(), faults(page)]).toEqual([0, []]);
});

test('a table marks its row, in whichever half, and shows its chances', async () => {
  const page = await open();
  for (let rolls = 0; rolls < 8; rolls++) {
    await named(page, 'Roll d4 on Boats (d4)').press('Enter');
    const [key, boat, ...more] = await marked(page, 'Boats');
    expect([boat, more]).toEqual([['Punt', 'Skiff', 'Coracle', 'Raft'][key - 1], []]);
    expect(await page.locator('.table-result:visible').innerText()).toMatch(
      new RegExp(`d4: ${key}\\)\\s+${boat}`),
    );
  }
  await named(page, 'Chances').first().tap();
  expect((await page.locator('.row-chance').allInnerTexts()).map((it) => it.trim())).toEqual([
    '27.8%',
    '55.6%',
    '16.7%',
  ]);
});

test('a roll follows on into another table, and columns, modifiers and cards roll too', async () => {
  const page = await open();
  await named(page, 'Roll 2d6 on Encounters').press('Enter');
  expect(await page.locator('.table-result').first().innerText()).toMatch(
    /Weather \(d6|Omens \(d4[^]*leads back to Encounters/,
  );
  await named(page, 'Each column').press('Enter');
  expect(await page.locator('.table-result').nth(1).innerText()).toMatch(/Sky \(d6[^]*Wind \(d6/);
  await page.getByLabel('Modifier').fill('6');
  await named(page, 'Roll d6 on The tide').press('Enter');
  expect(await marked(page, 'The tide')).toEqual(['7-9', 'To the neck']);
  await named(page, 'Draw a card on Flotsam').press('Enter');
  const [suit] = await marked(page, 'Flotsam');
  expect(await page.locator('.table-result').last().innerText()).toContain(
    `of ${suit.toLowerCase()}`,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect([await axeViolations(page), faults(page)]).toEqual([[], []]);
});

test('the switch makes dice come from cards, says how each was read, and is remembered', async () => {
  const page = await open();
  await named(page, 'Roll 3d8').press('Enter');
  await page.locator('.roll-tray summary').tap();
  await page.getByRole('switch', { name: 'No dice? Use cards' }).check();
  await page.reload();
  await named(page, 'Roll 3d8').press('Enter');
  const read = (await page.locator('.latest-cards').innerText()).matchAll(/^d8: .* is (\d)\.$/gm);
  const faces = [...read].map(([, face]) => face);
  expect(faces).toHaveLength(3);
  expect(await page.locator('.latest').innerText()).toContain(`3d8: ${faces.join(' + ')} =`);
});

test('without scripts, the page is only its words', async () => {
  const page = await open({ javaScriptEnabled: false });
  expect(await page.locator('.prose button').count()).toBe(0);
  expect(await page.locator('.prose p').first().innerText()).toContain('13 (3d8) hit points');
});
