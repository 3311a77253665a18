import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  axeViolations,
  builtSite,
  faults,
  launchBrowser,
  openPage,
  serveFolder,
} from './browser.ts';

const PHONE = { viewport: { width: 360, height: 640 } };
const MOST_SCRIPT = 60_000;
const PATIENT = { timeout: 900_000 };

let browser: Browser;
let folder: string;
let server: Awaited<ReturnType<typeof serveFolder>>;
let pages: string[];

beforeAll(async () => {
  [browser, folder] = await Promise.all([launchBrowser(), builtSite()]);
  server = await serveFolder(folder);
  pages = (await readdir(folder)).filter((name) => name.endsWith('.html'));
});

afterAll(async () => {
  await browser.close();
  await server.close();
});

/** Runs in the page. Links, dice and figures within a line of text are as tall as the line. */
function smallTargets() {
  const controls = document.querySelectorAll<HTMLElement>(
    'a, button, summary, select, textarea, input',
  );
  return [...controls]
    .filter(
      (it) =>
        it.checkVisibility() &&
        !it.matches('.chance > *, .roll-words, :is(p, li, td, th) a:not(.button, nav a)'),
    )
    .map((it) => (it.matches('input') && it.closest('label')) || it)
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => it.outerHTML.slice(0, 120));
}

test('a crawl from a sub-path reaches every page, and every link lands', async () => {
  const page = await openPage(browser, `${server.url}index.html`);
  const ids = new Map<string, string[]>();
  const links = new Set([page.url()]);
  for (const link of links) {
    const [address] = link.split('#') as [string];
    if (ids.has(address)) continue;
    await page.goto(address);
    ids.set(address, await page.$$eval('[id]', (all) => all.map((it) => it.id)));
    const hrefs = await page.$$eval('a', (all) => all.map((it) => it.href));
    for (const href of hrefs) if (new URL(href).host === new URL(server.url).host) links.add(href);
  }
  expect(faults(page)).toEqual([]);
  expect([...ids.keys()].sort()).toEqual(
    pages
      .filter((it) => it !== '404.html')
      .map((it) => server.url + it)
      .sort(),
  );
  const lost = [...links].filter((link) => {
    const [address, anchor] = link.split('#') as [string, string?];
    return (
      anchor && !anchor.includes('=') && !ids.get(address)!.includes(decodeURIComponent(anchor))
    );
  });
  expect(lost).toEqual([]);
  expect(
    [...ids].filter(([, all]) => new Set(all).size < all.length).map(([address]) => address),
  ).toEqual([]);
});

/** Loading a page costs as much as checking it, so each visit checks all that it can. */
async function visitAll(
  options: BrowserContextOptions,
  check: (page: Page, name: string) => Promise<void>,
) {
  const page = await openPage(browser, 'about:blank', { reducedMotion: 'reduce', ...options });
  for (const name of pages) {
    await page.goto(server.url + name);
    await check(page, name);
    expect.soft(await axeViolations(page), name).toEqual([]);
  }
  await page.close();
}

test(
  'on a phone, no page fails axe, scrolls sideways, has a small target or moves unasked',
  PATIENT,
  () =>
    visitAll({ ...PHONE, colorScheme: 'light' }, async (page, name) => {
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
      expect.soft(await page.evaluate(smallTargets), name).toEqual([]);
      expect.soft(await page.evaluate(() => document.getAnimations().length), name).toBe(0);
    }),
);

test('on a desktop in the dark theme, no page fails axe or scrolls sideways', PATIENT, () =>
  visitAll({ viewport: { width: 1366, height: 800 }, colorScheme: 'dark' }, async (page, name) => {
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(1366);
  }),
);

test("an example's labels are at least 11 pixels on a phone", async () => {
  const page = await openPage(browser, `${server.url}example-of-play.html`, PHONE);
  const sizes = await page
    .locator('.table-figure svg:visible text')
    .evaluateAll((all: SVGTextElement[]) =>
      all.map((it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM()!.a),
    );
  expect(sizes.length).toBeGreaterThan(20);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
});

test("the front page's first lines are on a phone's first screen", async () => {
  const page = await openPage(browser, `${server.url}index.html`, PHONE);
  const opening = await page.locator('.prose p').first().boundingBox();
  expect(opening!.y + 100).toBeLessThan(PHONE.viewport.height);
});

test('a rules page loads under 60 KB of gzipped script', async () => {
  for (const name of pages) {
    const html = await readFile(join(folder, name), 'utf8');
    if (/<body class="[^"]*wide-page/.test(html)) continue;
    const scripts = [...html.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, src]) =>
      readFile(join(folder, src!)),
    );
    const bytes = (await Promise.all(scripts)).reduce((sum, it) => sum + gzipSync(it).length, 0);
    expect.soft(bytes, name).toBeLessThan(MOST_SCRIPT);
  }
});
