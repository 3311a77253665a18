import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { readPdf } from '../print/read-pdf.ts';
import { axeViolations, launchBrowser, openPage } from './browser.ts';

let browser: Browser;
let folder: string;
let command: ChildProcess;
let url: string;

const save = (text: string) =>
  writeFile(join(folder, 'index.mdx'), `---\ntitle: Boats\n---\n\n${text}\n`);

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'mes règles '));
  await save('<Note>\nNever closed.');
  const words = [
    '--import',
    'tsx',
    packagePath('scripts', 'daggerdeck.ts'),
    'dev',
    folder,
    '--port',
    '0',
  ];
  command = spawn(process.execPath, words, {
    cwd: packagePath(),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let said = '';
  command.stdout!.on('data', (text) => (said += text));
  browser = await launchBrowser();
  await vi.waitUntil(() => said.includes('Ctrl+C'), 120_000);
  url = /http:\S+/.exec(said)![0];
});

afterAll(async () => {
  command.kill();
  await Promise.all([once(command, 'exit'), browser.close()]);
  await rm(folder, { recursive: true });
});

test('an open page follows the book from broken to sound, and back', async () => {
  const page = await openPage(browser, url);
  const panel = page.getByRole('complementary', { name: 'Preview' });
  expect(await panel.textContent()).toContain('index.mdx:5');
  await save('Mind the barnacles.');
  await page.getByText('Mind the barnacles.').waitFor();
  await save('<Value of="nothing" />');
  await panel.getByText('1 error').waitFor();
  expect(await page.getByText('Mind the barnacles.').isVisible()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  expect(await readdir(folder)).toEqual(['index.mdx']);
});

test('the panel leads to the rulebook and the cards, as they now stand', async () => {
  const page = await openPage(browser, url);
  await save('<AidCard title="Knots">\nTie a bowline.\n</AidCard>');
  await page.getByText('Tie a bowline.').waitFor();
  for (const name of ['Cards', 'Rulebook']) {
    await page.getByRole('link', { name, exact: true }).click();
    const address = await page
      .locator(`iframe[src*="${name === 'Cards' ? 'cards' : 'rules.pdf'}"]`)
      .getAttribute('src');
    const pdf = await fetch(new URL(address!, url));
    expect((await readPdf(new Uint8Array(await pdf.arrayBuffer()))).text).toContain(
      'Tie a bowline.',
    );
  }
});
