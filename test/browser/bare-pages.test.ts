import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import {
  axeViolations,
  builtSite,
  faults,
  launchBrowser,
  openPage,
  serveFolder,
} from './browser.ts';

const BARE = 'embed/the-long-road/try-long-road.html';

let browser: Browser;
let folder: string;
beforeAll(async () => {
  [browser, folder] = await Promise.all([launchBrowser(), builtSite(packagePath('starter'))]);
});
afterAll(() => browser.close());

test('a bare page is only its widget, even from a file, in the theme that is asked for', async () => {
  const url = `${pathToFileURL(join(folder, BARE))}?theme=dark`;
  const page = await openPage(browser, url, { viewport: { width: 360, height: 640 } });
  await page.locator('.live .hand button').first().waitFor();
  // The starter book's own rule.
  expect(await page.locator('.live .hand .pick').count()).toBe(4);
  expect(await page.locator('nav, .bar').count()).toBe(0);
  expect(await page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  const link = page.getByRole('link', { name: 'From Our House Rules' });
  expect(await link.evaluate((it: HTMLAnchorElement) => it.href)).toBe(
    `${pathToFileURL(join(folder, 'the-long-road.html'))}#try-long-road`,
  );
  expect([...faults(page), ...(await axeViolations(page))]).toEqual([]);
});

test("the docs' snippet shows a roll, and keeps the frame as tall as it is", async () => {
  const server = await serveFolder(folder);
  const docs = await readFile(packagePath('docs', 'astro.md'), 'utf8');
  const [, snippet] = /```html\n([^]*?)```/.exec(docs)!;
  const page = await openPage(browser, `${server.url}404.html`);
  await page.setContent(snippet!.replace('https://example.com/rules/', server.url));
  const frame = page.frameLocator('iframe');
  await frame.locator('.live .hand button').first().click();
  const spare = () =>
    frame
      .locator('html')
      .evaluate((it) => Math.abs(innerHeight - it.getBoundingClientRect().height));
  await expect.poll(spare, { timeout: 60_000 }).toBeLessThanOrEqual(1);
  await server.close();
});
