import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { builtSite, faults, launchBrowser, openPage } from './browser.ts';

/* The addresses that the first release gave out, and a table that was saved with it. */

const fixture = (...path) => readFileSync(packagePath('test', 'fixtures', ...path), 'utf8');
const { routes } = JSON.parse(fixture('release-1', 'released.json'));

let browser, site;
beforeAll(async () => ([browser, site] = await Promise.all([launchBrowser(), builtSite()])));
afterAll(() => browser.close());

const open = (path) => openPage(browser, new URL(path, pathToFileURL(join(site, 'a'))).href);

test('every page is still there, with each place that a link could name', () => {
  const lost = Object.entries(routes).flatMap(([page, ids]) => {
    const html = readFileSync(join(site, page), 'utf8');
    // This site is built without its PDFs, so it lists none.
    if (page === 'downloads.html') return [];
    const places = ids.split(' ').filter(Boolean);
    return places.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${page}#${id}`);
  });
  expect(lost).toEqual([]);
});

test('a rules link opens those rules', async () => {
  const page = await open('play.html#rules=five-roll-draw&twists=play-two');
  await page
    .getByRole('heading', { name: /Play Two/ })
    .first()
    .waitFor();
  expect(await page.locator('main').innerText()).toMatch(/Five.Roll Draw/i);
  expect(faults(page)).toEqual([]);
});

test('a saved table opens with everyone at it', async () => {
  const saved = fixture('saves', 'version-1.json');
  const page = await open('play.html');
  const file = { name: 'table.json', mimeType: 'application/json', buffer: Buffer.from(saved) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  for (const [, name] of saved.matchAll(/"name":"([^"]+)","stock"/g))
    await page.locator('.live').getByText(name).first().waitFor();
  expect(saved).toMatch(/"name":"([^"]+)","stock"/);
  expect(faults(page)).toEqual([]);
});
