import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildSite } from '../../src/site/build.ts';
import { textFile } from '../../src/site/files.ts';
import { DOWNLOADS, sampleBook } from '../site/sample-book.ts';
import {
  axeViolations,
  faults,
  launchBrowser,
  openPage,
  serveFolder,
  writeFiles,
} from './browser.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const PATIENCE = { timeout: 60_000 };

let browser: Browser;
let folder: string;
const fromFile = (name: string) => pathToFileURL(join(folder, name)).href;
const ground = (page: Page) =>
  page.locator('body').evaluate((it) => getComputedStyle(it).backgroundColor);

async function publish(version: string, into: string) {
  const { files } = await buildSite(sampleBook({ version }), DOWNLOADS);
  await writeFiles(into, [
    ...files,
    ...DOWNLOADS.map(({ path }) => textFile(`downloads/${path}`, '%PDF')),
  ]);
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'règles du jeu '));
  [browser] = await Promise.all([launchBrowser(), publish('2.1', folder)]);
});

afterAll(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});

describe('without scripts, on a phone', () => {
  const open = (name: string) =>
    openPage(browser, fromFile(name), { ...PHONE, javaScriptEnabled: false });

  test('the contents open and lead into a part', async () => {
    const page = await open('index.html');
    expect(await page.getByRole('button', { name: 'Search' }).count()).toBe(0);
    await page.getByRole('button', { name: 'Contents', exact: true }).tap();
    await page.getByLabel('Pages in Sailing').tap();
    await page.locator('.contents').getByRole('link', { name: 'Tides' }).tap();
    await page.waitForURL(/tides\.html$/);
    expect(await page.locator('main').innerText()).toContain('Mind the barnacles.');
  });

  test('a chance shows its fraction by tap and by keyboard', async () => {
    const page = await open('tides.html');
    const [button, fraction] = [
      page.getByRole('button', { name: '6.4%' }).last(),
      page.getByText('3/47').last(),
    ];
    expect(await fraction.isVisible()).toBe(false);
    await button.tap();
    expect(await fraction.isVisible()).toBe(true);
    await page.keyboard.press('Escape');
    expect(await fraction.isVisible()).toBe(false);
    await button.press('Enter');
    expect(await fraction.isVisible()).toBe(true);
  });
});

test('a wide table scrolls, and the page does not', async () => {
  const page = await openPage(browser, fromFile('tides.html'), PHONE);
  const excess = (selector: string) =>
    page.locator(selector).evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(await excess('.table-frame:has-text("Watch 15")')).toBeGreaterThan(0);
  expect(await excess('html')).toBe(0);
});

test.each(['light', 'dark'] as const)(
  'axe passes every kind of node, the menu and search, in the %s theme',
  async (colorScheme) => {
    const page = await openPage(browser, fromFile('downloads.html'), { ...PHONE, colorScheme });
    expect(await axeViolations(page)).toEqual([]);
    await page.goto(fromFile('tides.html'));
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Contents', exact: true }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('tide');
    expect(await axeViolations(page)).toEqual([]);
  },
);

test('the first Tab offers a way past the header', async () => {
  const page = await openPage(browser, fromFile('tides.html'));
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('main :focus').textContent()).toContain('Sailing');
});

describe('the theme', () => {
  test.each(['open', 'blocked'])(
    'follows the system until it is switched, with storage %s',
    async (storage) => {
      const page = await openPage(browser, 'about:blank', { colorScheme: 'dark' });
      if (storage === 'blocked') {
        await page.addInitScript(
          `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
        );
      }
      await page.goto(fromFile('index.html'));
      const dark = await ground(page);
      await page.getByRole('button', { name: 'Dark theme', pressed: true }).click();
      await page.getByRole('link', { name: 'the tides' }).click();
      await page.getByRole('button', { name: 'Dark theme', pressed: false }).waitFor();
      expect(await ground(page)).toBe('rgb(251, 245, 233)');
      expect(dark).not.toBe('rgb(251, 245, 233)');
      expect(faults(page)).toEqual([]);
    },
  );

  test('prints black on white, with only the text', async () => {
    const page = await openPage(browser, fromFile('tides.html'), { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await ground(page)).toBe('rgb(255, 255, 255)');
    expect(await page.locator('nav:visible, .bar:visible').count()).toBe(0);
    expect(await page.locator('.aid-card').first().boundingBox()).toMatchObject({
      width: 240,
      height: 336,
    });
  });
});

test('search loads only when opened, and works from a file by keyboard', async () => {
  const page = await openPage(browser, fromFile('index.html'));
  expect(await page.locator('script[src*="search"]').count()).toBe(0);
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('<i>xylophone');
  expect(await page.getByRole('status').textContent()).toBe('Nothing found for “<i>xylophone”.');
  await page.getByRole('searchbox').fill('barnacles');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(/tides\.html#steps$/);
  expect(faults(page)).toEqual([]);
});

test('a result names its part, which stays in sight where it lands', async () => {
  const page = await openPage(browser, fromFile('index.html'), PHONE);
  await page.getByRole('button', { name: 'Search' }).tap();
  await page.getByRole('searchbox').fill('who takes the helm');
  await page.getByRole('link', { name: /^Sailing · Tides Landfall/i }).tap();
  await page.waitForURL(/tides\.html#landfall$/);
  const name = page.locator('.bar').getByText('Sailing');
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate('scrollY')).toBeGreaterThan(viewport.height);
    const { y, height } = (await name.boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  }
});

test.each(['index.html', 'tides.html'])(
  'Back to %s from a result shows the search again, until it is closed',
  async (from) => {
    const page = await openPage(browser, fromFile(from), PHONE);
    await page.getByRole('button', { name: 'Search' }).tap();
    await page.getByRole('searchbox').fill('barnacles');
    await page.getByRole('dialog').getByRole('link').tap();
    await page.waitForURL(/#steps$/);
    expect(await page.getByRole('dialog').count()).toBe(0);

    await page.goBack();
    await page.locator('dialog a:focus').waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('barnacles');
    await page.getByRole('button', { name: 'Close', exact: true }).tap();
    await page.reload();
    expect(await page.locator('script[src*="search"]').count()).toBe(0);
    expect(faults(page)).toEqual([]);
  },
);

test('a download button says when it needs a connection, and works once there is one', async () => {
  const server = await serveFolder(folder);
  const page = await openPage(browser, `${server.url}downloads.html`);
  const note = page.getByText('needs a connection').first();
  const button = page.getByRole('link', { name: 'Rulebook, PDF' });
  expect(await note.isVisible()).toBe(false);
  await page.context().setOffline(true);
  await note.waitFor();
  await page.context().setOffline(false);
  await note.waitFor({ state: 'hidden' });

  // The browser still thinks that it is online.
  await page.route('**/*.pdf', (route) => route.abort());
  await button.click();
  await note.waitFor();
  expect(page.url()).toBe(`${server.url}downloads.html`);

  await page.unrouteAll();
  const asked = page.waitForRequest((it) => it.method() === 'GET' && it.url().endsWith('.pdf'));
  await button.click({ noWaitAfter: true });
  await asked;
  await server.close();
});

test('a wrong address at any depth leads back to the front page', async () => {
  const server = await serveFolder(folder);
  const page = await openPage(browser, `${server.url}old/deep/page.html`);
  const home = page.getByRole('link', { name: 'Go to the front page' });
  await expect.poll(() => home.getAttribute('href'), PATIENCE).toBe(`${server.url}index.html`);
  await server.close();
});

test('one visit keeps the whole site offline, and a new build replaces it', async () => {
  const hosted = join(folder, 'hosted');
  await publish('2.1', hosted);
  const server = await serveFolder(hosted);
  const page = await openPage(browser, `${server.url}index.html`, { serviceWorkers: 'allow' });
  const copies = () => page.evaluate('navigator.serviceWorker.ready.then(() => caches.keys())');
  await expect.poll(copies, PATIENCE).toHaveLength(1);
  const [first] = (await copies()) as string[];

  await publish('2.2', hosted);
  await page.reload();
  expect(await page.locator('footer').textContent()).toContain('Version 2.2');
  await expect.poll(copies, PATIENCE).not.toContain(first);

  await server.close();
  await page.goto(`${server.url}étoiles.html`);
  expect(await page.locator('footer').textContent()).toContain('Version 2.2');
  expect(await ground(page)).toBe('rgb(251, 245, 233)');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('barnacles');
  await page.keyboard.press('Enter');
  await page.waitForURL(/tides\.html#steps$/);
  expect(faults(page)).toEqual([]);
});
