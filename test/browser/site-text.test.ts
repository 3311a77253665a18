import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ownFont } from '../print/own-font.ts';
import { writeFiles } from '../print/rulebook/books.ts';
import { emptyFolder } from '../scripts/command.ts';
import { builtSite, launchBrowser, openPage } from './browser.ts';

const folder = emptyFolder();
let browser, page;

beforeAll(async () => {
  const font = ownFont(['400Regular', '400Regular_Italic', '700Bold']);
  writeFiles(folder, {
    ...font,
    'book.yaml': JSON.stringify({ title: 'Harbor', fonts: { text: Object.keys(font) } }),
    'index.mdx': '# Home\n\nTurn <Cards>QS 10H</Cards>, and row.\n\n*Heave*\n\n***Heave***',
  });
  browser = await launchBrowser();
  page = await openPage(browser, pathToFileURL(join(await builtSite(folder), 'index.html')).href);
});
afterAll(() => browser?.close());

test('an inline card can be found and copied, and its text lies over its picture', async () => {
  const line = page.locator('main p', { hasText: 'and row' });
  await line.selectText();
  expect(await page.evaluate('String(getSelection()).trim()')).toBe('Turn Q♠ 10♥, and row.');
  expect(await page.evaluate('getSelection().empty(), find("Q♠")')).toBe(true);
  const [picture, typed] = await Promise.all(
    ['svg', '.typed'].map((it) => line.locator(it).first().boundingBox()),
  );
  expect(Math.abs(typed.x - picture.x) + Math.abs(typed.width - picture.width)).toBeLessThan(2);
});

test('bold italic is heavier than italic, in a family that lacks that face', async () => {
  const inkOf = async (at) => {
    const shot = await page.locator('main p', { hasText: 'Heave' }).nth(at).screenshot();
    return (await sharp(shot).greyscale().raw().toBuffer()).filter((it) => it < 128).length;
  };
  expect(await inkOf(1)).toBeGreaterThan(1.2 * (await inkOf(0)));
});
