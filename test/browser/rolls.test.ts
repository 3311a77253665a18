import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { awkward, PHONE, tap, textIn } from './at-table.ts';
import { axeViolations, builtSite, faults, launchBrowser, openPage } from './browser.ts';

const MORE = `---
title: More
rolls:
  horde: 100d10!>=8
---

<Roll of="horde" />

\`\`\`example
title: Surf
steps:
  - { do: roll, of: venture, with: { stat: 2 }, dice: 4 5 5, expect: { total: 6 } }
\`\`\`

<OddsChart roll="move" />

<OddsChart roll="move" of="totals" />

<AidCard title="Moves"><OddsChart roll="move" /></AidCard>
`;

const VAST = `---
rolls:
  vast: { dice: 300d100kh150, outcomes: { High: 11300+, Low: otherwise } }
---

Or roll 2d6.

<Roll of="vast" />
`;

const book = mkdtempSync(join(tmpdir(), 'daggerdeck-rolls-'));
let browser, folder, page;

beforeAll(async () => {
  writeFileSync(
    join(book, 'index.md'),
    readFileSync(packagePath('test', 'fixtures', 'rolls', 'mechanics.md')),
  );
  writeFileSync(join(book, 'more.md'), MORE);
  writeFileSync(join(book, 'vast.md'), VAST);
  [browser, folder] = await Promise.all([launchBrowser(), builtSite(book)]);
});
afterEach(async () => {
  expect([...faults(page), ...(await awkward(page))]).toEqual([]);
  await page.close();
});
afterAll(async () => {
  await browser?.close();
  rmSync(book, { recursive: true, force: true });
});

const urlOf = (address) => new URL(address, pathToFileURL(join(folder, 'index.html'))).href;
const open = async (address) => (page = await openPage(browser, urlOf(address), PHONE));
const widget = (id) => page.locator(`#try-${id} .live`);
const fallen = (within) => within.locator('.spreads').getAttribute('aria-label');

test('the odds follow the inputs, and Undo and Redo follow the rolls', async () => {
  await open('index.html');
  const move = widget('move');
  await textIn(move.locator('.outlook')).toMatch(/Strong hit 10\+\s+16.7%/);
  await tap(move, 'Raise Stat', 'Raise Stat', 'Roll');
  await textIn(move.locator('.outlook')).toMatch(/Strong hit 10\+\s+41.7%/);
  await textIn(move.locator('.sum')).toMatch(/^\d \+ \d \+ 2 = \d+$/);
  const dice = await fallen(move);
  await tap(move, 'Undo');
  await move.locator('.prompt').waitFor();
  await tap(move, 'Redo');
  expect(await fallen(move)).toBe(dice);

  expect(await page.locator('body').innerText()).not.toMatch(/Hope|Fear|Daggerheart/);
});

test('a deck keeps its discards, and its odds follow what is left', async () => {
  await open('index.html');
  const omen = widget('omen');
  await omen.locator('.one-chance').first().click();
  await textIn(omen.locator('.outlook')).toContain('35/477');
  await tap(omen, 'Draw');
  await textIn(omen.locator('.piles')).toMatch(/Deck 52\s+Used 2/);
  const gone = (await fallen(omen)).split('Joker').length - 1;
  await textIn(omen.locator('.one-chance small')).toBe(['101/1326', '1/26', '0'][gone]);
  await tap(omen, 'Shuffle');
  await textIn(omen.locator('.outlook')).toContain('35/477');
});

test('one switch draws every die from cards, on this page and the next', async () => {
  await open('index.html');
  await widget('move').getByRole('switch').click();
  await tap(widget('venture'), 'Roll');
  await textIn(widget('venture').locator('.card-readings')).toMatch(/d6:[^]*d10:[^]*d10:/);
  await tap(widget('omen'), 'Draw');
  expect(await axeViolations(page)).toEqual([]);
  await page.goto(urlOf('more.html'));
  await tap(widget('horde'), 'Roll');
  await widget('horde').locator('.card-readings').waitFor();
  expect(await widget('horde').locator('.piece').count()).toBeGreaterThanOrEqual(100);
  await textIn(widget('horde').locator('.sum')).toMatch(/^\d+ hits$/);
});

test('a roll too large to count is estimated in a worker, and says so', async () => {
  await open('vast.html');
  await textIn(widget('vast').locator('.outlook')).toMatch(/about \d+%[^]*estimates from/);
  expect(page.workers()).toHaveLength(1);

  // With dice in its prose too, this page has every script that a book of rolls can load.
  const scripts = await page.locator('script[src]').evaluateAll((all) => all.map((it) => it.src));
  const sizes = scripts.map((it) => gzipSync(readFileSync(new URL(it))).length);
  expect(sizes.reduce((sum, it) => sum + it)).toBeLessThan(60_000);
});

test('an example replays', async () => {
  await open('more.html#play-surf');
  const surf = page.locator('#surf .live');
  await tap(surf, 'Roll as in the example');
  await textIn(surf.locator('.verdict')).toMatch(/4 \+ 2 = 6\s+Strong hit, Match/);
  await tap(surf, 'Start over');
  await surf.getByRole('button', { name: 'Roll as in the example' }).waitFor();
});

test('a chart’s labels are at least 12 pixels high on a phone', async () => {
  await open('more.html');
  const sizes = await page
    .locator(':is(.bars-figure, .lines-figure) text:visible')
    .evaluateAll((all) =>
      all.map((it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a),
    );
  expect(sizes.length).toBeGreaterThan(40);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});
