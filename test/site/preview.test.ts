import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { error, warning } from '../../src/kit/input/problem.ts';
import { textFile } from '../../src/site/files.ts';
import { startPreview, type Preview, type PreviewOptions } from '../../src/site/preview/server.ts';
import { bookOf, DOWNLOADS, page, paragraph } from './sample-book.ts';

let folder: string;
let preview: Preview;
let options: PreviewOptions;
const printed: string[] = [];
const PATIENCE = { timeout: 120_000, interval: 100 };
const place = { file: 'index.md', line: 3 };

/** Stands in for the loader: the one file's words say how loading goes. */
async function load() {
  const words = await readFile(join(folder, 'index.md'), 'utf8');
  if (words === 'crash') throw new Error('The disk fell off.');
  if (words === 'broken')
    return { problems: [error(place, 'tag', 'A <Note> is never closed.', 'Close it.')] };
  const problems = words === 'doubtful' ? [warning(place, 'link', 'A link leads nowhere.')] : [];
  if (words === 'overfull') problems.push(error(place, 'fit', 'The card is too full.'));
  const pages = [page('index', 'Front', [paragraph(`Saved: ${words}`)])];
  if (words === 'longer') pages.push(page('annex', 'Annex', [paragraph('One more page.')]));
  return { book: bookOf(pages, words === 'retitled' ? { slug: 'pitch' } : {}), problems };
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'aperçu '));
  await writeFile(join(folder, 'index.md'), 'broken');
  options = {
    folder,
    port: 0,
    load,
    listPrint: ({ settings }) =>
      DOWNLOADS.map((it) => ({ ...it, path: it.path.replace('salt-tar', settings.slug) })),
    async buildPrint(_book, { path, kind }) {
      printed.push(path);
      if (kind === 'sheet')
        return { files: [], problems: [error(place, 'fit', 'The sheet is too full.')] };
      return { files: [textFile(path, '%PDF')], problems: [] };
    },
  };
  preview = await startPreview(options);
});

afterAll(async () => {
  await preview.close();
  await rm(folder, { recursive: true });
});

const text = async (path = '') => (await fetch(preview.url + path)).text();

async function save(words: string, shown = `Saved: ${words}`) {
  await writeFile(join(folder, 'index.md'), words);
  await expect.poll(text, PATIENCE).toContain(shown);
}

/** Sends the path as it is given, which `fetch` would tidy. */
function statusOf(path: string, headers = {}) {
  const { hostname, port } = new URL(preview.url);
  return new Promise((done, fail) =>
    get({ hostname, port, path, headers }, (it) => done(it.resume().statusCode)).on('error', fail),
  );
}

test('it starts on a broken book, says what is wrong, and recovers', async () => {
  const html = await text();
  for (const words of ['index.md:3', 'A &lt;Note> is never closed.', 'Close it.'])
    expect(html).toContain(words);
  await save('mended');
  expect(await text()).not.toContain('never closed');
});

test('the last good page stays behind an error, and even behind a crash', async () => {
  await save('good');
  await save('broken', 'never closed');
  expect(await text()).toContain('Saved: good');
  await save('crash', 'The disk fell off.');
  await save('doubtful');
  expect(await text()).toContain('1 warning');
});

test('a card that is too full is reported over the page as it now stands', async () => {
  await save('overfull');
  expect(await text()).toContain('The card is too full.');
});

test('it tells an open page of each save', async () => {
  const saves = (await fetch(`${preview.url}~preview/saves`))
    .body!.pipeThrough(new TextDecoderStream())
    .getReader();
  const before = (await saves.read()).value;
  await save('later');
  expect((await saves.read()).value).not.toBe(before);
  await saves.cancel();
});

test('it builds a PDF only when asked, and once for each save', async () => {
  await save('to print');
  expect(await text('downloads.html')).toContain('downloads/salt-tar-rules.pdf');
  expect(printed).toEqual([]);
  expect(await text('~preview/view/salt-tar-rules.pdf')).toContain(
    '<iframe src="/downloads/salt-tar-rules.pdf"',
  );
  const pdf = await fetch(`${preview.url}downloads/salt-tar-rules.pdf`);
  expect([pdf.headers.get('content-type'), await pdf.text()]).toEqual(['application/pdf', '%PDF']);
  expect(printed).toEqual(['salt-tar-rules.pdf']);
  expect(await text('downloads/sheets/rowing%20a4.pdf')).toContain('The sheet is too full.');
});

test("an open rulebook follows a change of title, which changes its file's name", async () => {
  await save('titled');
  const [, viewer] = /href="\/([^"]+)">Rulebook</.exec(await text())!;
  expect(await text(viewer)).toContain('<iframe src="/downloads/salt-tar-rules.pdf"');
  await save('retitled');
  expect(await text(viewer)).toContain('<iframe src="/downloads/pitch-rules.pdf"');
});

test('a page can come and go', async () => {
  await save('longer');
  expect(await text('annex.html')).toContain('One more page.');
  await save('shorter');
  expect(await statusOf('/annex.html')).toBe(404);
});

test('it serves the site and nothing else, to this machine only', async () => {
  await save('plain');
  expect(new URL(preview.url).hostname).toBe('127.0.0.1');
  expect(await statusOf('/assets/site.css')).toBe(200);
  for (const path of [
    '/index.md',
    '/../index.md',
    '/assets/%2e%2e/index.md',
    '/package.json',
    '/%',
    '//index.html',
    encodeURI(`/@fs${join(folder, 'index.md')}`),
    '/@id/astro:content',
    '/.daggerdeck/pages/index.mdx',
    '/_image?href=/assets/favicon.svg',
    '/_server-islands/x',
    '/__open-in-editor',
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf('/', { host: 'elsewhere.example' })).toBe(403);
});

test('a port that is taken is a clear error', async () => {
  const port = Number(new URL(preview.url).port);
  await expect(startPreview({ ...options, port })).rejects.toThrow(
    `127.0.0.1:${port}: This port is in use`,
  );
});
