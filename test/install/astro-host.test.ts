import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { faults, launchBrowser, openPage, serveFolder } from '../browser/browser.ts';
import { elementsOf, select } from '../site/built.ts';
import { hostSite } from './host.ts';

const NODE_24 =
  process.env.NODE_24 ?? (parseInt(process.versions.node) >= 24 ? process.execPath : undefined);
const AWKWARD = `It's {1 + 1} -- "roll <7"...`;
const PATIENCE = { timeout: 240_000, interval: 200 };

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

describe.for([
  { name: 'Astro 5', node: process.execPath, newest: false },
  { name: 'the newest Astro', node: NODE_24, newest: true },
])('in a site of $name', ({ node, newest }) => {
  if (!node) return test.skip('needs Node 24, which NODE_24 may name');
  let host: Awaited<ReturnType<typeof hostSite>>;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  const read = (path: string) => elementsOf(readFileSync(join(host.root, 'dist', path), 'utf8'));
  const texts = (path: string, what: string) => select(read(path), what).map((it) => it.text);

  beforeAll(async () => {
    host = await hostSite(node, newest);
    appendFileSync(join(host.root, 'rules', 'second-wind.mdx'), `\n${AWKWARD}\n\nimport fs\n`);
    await host.astro('build');
    server = await serveFolder(join(host.root, 'dist'), { base: '/blog/' });
  });
  afterAll(() => server?.close());

  test("the book and the site each keep their own Markdown, and the site reads the book's collection", () => {
    expect(texts('rules/second-wind.html', 'p')).toEqual(
      expect.arrayContaining([AWKWARD, 'import fs']),
    );
    expect(texts('index.html', 'p')).toContain('It’s “our own” note.');
    expect(texts('index.html', 'li')).toEqual([
      'Welcome',
      'The Long Road',
      'Second Wind',
      'Downloads',
    ]);
  });

  test("the site's pages count the book's odds", () => {
    const [odds] = texts('rules/the-long-road.html', '.chance');
    expect(odds).toMatch(/\d%/);
    expect(texts('index.html', '.chance')).toEqual([odds]);
    expect(texts('posts/ravine/index.html', '.chance')[0]).toBe(odds);
  });

  test('a post plays a roll, links the book, and shares no styles with it', async () => {
    const page = await openPage(browser, `${server.url}posts/ravine/index.html`);
    const roll = page.getByRole('group', { name: 'Try The Long Road' });
    await roll.locator('.live .hand button').first().click();
    await roll.getByRole('button', { name: /Undo/ }).and(page.locator(':enabled')).waitFor();

    const style = (selector: string) =>
      page
        .locator(selector)
        .first()
        .evaluate((it) => {
          const { display, borderTopWidth, letterSpacing, fontFamily } = getComputedStyle(it);
          return { display, borderTopWidth, letterSpacing, fontFamily };
        });
    expect(await style('#own')).toEqual({
      display: 'block',
      borderTopWidth: '0px',
      letterSpacing: '1px',
      fontFamily: 'sans-serif',
    });
    expect(await style('.widget-title')).toMatchObject({ letterSpacing: 'normal' });
    expect(await page.getByRole('note').locator('em').textContent()).toBe('loved');

    await page.getByRole('link', { name: 'the rules' }).click();
    await page.waitForURL(`${server.url}rules/the-long-road.html#make-a-roll`);
    await page.locator('dd-widget .live').waitFor();
    expect(faults(page)).toEqual([]);
  });

  test("the address that the site would give a book's page leads to it", async () => {
    const page = await openPage(browser, `${server.url}rules/second-wind/index.html`);
    await page.waitForURL(`${server.url}rules/second-wind.html`);
  });

  test('astro dev serves the book and the post, and follows a save', async () => {
    const running = host.astro('dev', '--host', '127.0.0.1', '--port', '0');
    const ended = running.catch(() => undefined);
    let said = '';
    running.child.stdout!.on('data', (text) => (said += text));
    try {
      const [origin] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(said), PATIENCE);
      const text = async (path: string) => (await fetch(`${origin}/blog/${path}`)).text();
      expect(await text('posts/ravine')).toContain('<dd-widget');
      expect(await text('rules/assets/embed.css')).toContain('.dd-embed');
      expect(await text('rules/')).toContain('/blog/rules/~preview/panel.js');
      appendFileSync(join(host.root, 'rules', 'index.mdx'), '\nSaved just now.\n');
      await expect.poll(() => text('rules/'), PATIENCE).toContain('Saved just now.');
      writeFileSync(join(host.root, 'rules', 'annex.md'), '# Annex\n\nOne more page.');
      await expect.poll(() => text('rules/annex.html'), PATIENCE).toContain('One more page.');
    } finally {
      running.child.kill();
      await ended;
    }
  });

  test('a false example fails the build', async () => {
    const post = join(host.root, 'src', 'pages', 'posts', 'ravine.mdx');
    writeFileSync(post, readFileSync(post, 'utf8').replace('total: 16', 'total: 17'));
    await expect(host.astro('build')).rejects.toThrow(/ravine\/?, line 10 of <Example>: .*17/);
  });
});
