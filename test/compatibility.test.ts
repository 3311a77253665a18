import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandLine } from '../scripts/command-line.ts';
import { packagePath } from '../src/book/package-root.ts';
import { run } from './fixtures/release-1/program.ts';
import { daggerdeck, emptyFolder } from './scripts/command.ts';

/*
 * What the first release gave, recorded from commit 30ad332. Add to the record, and never change
 * it. Its routes, links and saved table are tried in test/browser/compatibility.test.ts.
 */

const fixture = (name) => packagePath('test', 'fixtures', 'release-1', name);
const recorded = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const released = recorded('released.json');

test.each(Object.entries(released.exports))('%s exports all that it did', async (entry, names) => {
  const module = await import(entry);
  const lost = names.filter((name) => !name.split('.').reduce((it, key) => it?.[key], module));
  expect(lost).toEqual([]);
});

test('a program gets the same tables, tellings and odds', async () => {
  expect(await run()).toMatchObject(recorded('program-output.json'));
});

test.each(Object.entries(released.commands))('%s keeps its flags', (name, flags) => {
  const command = commandLine(() => undefined).commands.find((it) => it.name() === name);
  expect(command.options.map((it) => it.flags)).toEqual(expect.arrayContaining(flags));
});

describe('the starter book of that release', () => {
  const cwd = emptyFolder();
  cpSync(fixture('starter'), cwd, { recursive: true });

  test('builds strictly, to the same names', () => {
    const args = ['build', '--strict', '--previous', fixture('manifest.json')];
    expect(daggerdeck(args, { cwd })).toMatchObject({ status: 0 });
    const paths = [
      ...released.starterSite.map((path) => join('dist', path)),
      ...recorded('manifest.json').files.map(({ path }) => join('dist-print', path)),
    ];
    expect(paths.filter((path) => !existsSync(join(cwd, path)))).toEqual([]);
  });

  test('has the rules, odds and cards that its manifest remembers', () => {
    const { release } = JSON.parse(readFileSync(join(cwd, 'dist-print', 'manifest.json'), 'utf8'));
    expect(release).toMatchObject(recorded('manifest.json').release);
  });
});
