import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOutput } from '../../scripts/release/write-output.ts';
import { contentsOf, emptyFolder } from './command.ts';

function delivery(folder, parts) {
  const files = (texts) =>
    Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return {
    folder,
    parts: new Map(Object.entries(parts).map(([part, texts]) => [part, files(texts)])),
  };
}

const write = (folder, parts) => writeOutput([delivery(folder, parts)]);
const names = (folder) => Object.keys(contentsOf(folder));

test('a build removes its own stale files, and no others', () => {
  const folder = emptyFolder();
  write(folder, {
    pdf: { 'old.pdf': '1' },
    cards: { 'cards/a.png': '1', 'gone/b.png': '1', 'edited.png': '1' },
  });
  writeFileSync(join(folder, 'cards', 'notes.txt'), 'mine');
  writeFileSync(join(folder, 'edited.png'), 'mine now');
  write(folder, { cards: { 'cards/c.png': '2' } });
  expect(names(folder)).toEqual([
    'cards/c.png',
    'cards/notes.txt',
    'edited.png',
    'manifest.json',
    'old.pdf',
  ]);
  expect(readdirSync(folder)).not.toContain('gone');
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(manifest.files.map((it) => `${it.part} ${it.path}`)).toEqual([
    'cards cards/c.png',
    'pdf old.pdf',
  ]);
});

test.each(['index.html', 'manifest.json', 'assets'])(
  "it stops at someone else's %s, and changes nothing",
  (name) => {
    const folder = emptyFolder();
    writeFileSync(join(folder, name), '{"mine": true}');
    const before = contentsOf(folder);
    expect(() => write(folder, { site: { 'index.html': '1', 'assets/a.css': '1' } })).toThrow(
      /no build wrote/,
    );
    expect(contentsOf(folder)).toEqual(before);
  },
);

test('when one folder cannot be written, the other keeps its last good build', () => {
  const [folder, other] = [emptyFolder(), join(emptyFolder(), 'a-file')];
  write(folder, { site: { 'index.html': 'old', 'gone.html': 'old' } });
  writeFileSync(other, '');
  const before = contentsOf(folder);
  const both = [
    delivery(folder, { site: { 'index.html': 'new' } }),
    delivery(other, { pdf: { 'a.pdf': '1' } }),
  ];
  expect(() => writeOutput(both)).toThrow(/can't be written/);
  expect(contentsOf(folder)).toEqual(before);
});

test('a manifest never leads a build to delete outside its folder', () => {
  const outer = emptyFolder();
  const folder = join(outer, 'dist');
  mkdirSync(join(outer, 'kept'));
  writeFileSync(join(outer, 'kept', 'a.txt'), '1');
  write(folder, { site: { 'a.txt': '1' } });
  const manifest = readFileSync(join(folder, 'manifest.json'), 'utf8');
  symlinkSync(join(outer, 'kept'), join(folder, 'link'), 'junction');

  writeFileSync(join(folder, 'manifest.json'), manifest.replace('a.txt', '../kept/a.txt'));
  expect(() => write(folder, { site: {} })).toThrow(/no build wrote/);
  writeFileSync(join(folder, 'manifest.json'), manifest.replace('a.txt', 'link/a.txt'));
  write(folder, { site: {} });
  expect(readdirSync(join(outer, 'kept'))).toEqual(['a.txt']);
});
