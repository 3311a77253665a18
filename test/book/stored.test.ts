import { existsSync, mkdtempSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test, vi } from 'vitest';
import { keeperFor } from '../../src/book/keep.ts';
import { deliver, storeFor } from '../../src/book/stored.ts';

test('files that together pass the limit wait on disk, are kept, and are made again once they are gone', async () => {
  vi.stubEnv('DAGGERDECK_CACHE', mkdtempSync(join(inject('scratch'), 'stored-')));
  const make = vi.fn(() => {
    const store = storeFor('deck', 4);
    const files = ['oar', 'pole'].map((path) => store.put({ path, bytes: Buffer.from(path) }));
    store.close();
    return { files };
  });
  const build = async () => (await keeperFor('harbor')('cards', 1, make)).files;
  const read = (files) => files.map((it) => [String(it.bytes), it.stored !== undefined]);
  const whole = [
    ['oar', true],
    ['pole', true],
  ];

  const first = await build();
  expect([read(first), read(await build())]).toEqual([whole, whole]);
  expect(make).toHaveBeenCalledTimes(1);

  const small = storeFor('deck', 4);
  expect(small.put({ path: 'oar', bytes: Buffer.from('oar') }).stored).toBeUndefined();
  small.close();
  expect(existsSync(first[1].stored.file)).toBe(false);
  expect(read(await build())).toEqual(whole);
  expect(make).toHaveBeenCalledTimes(2);
});

test('an edit to a delivered file reaches no other output, and no later build', async () => {
  const folder = mkdtempSync(join(inject('scratch'), 'stored-'));
  vi.stubEnv('DAGGERDECK_CACHE', join(folder, 'cache'));
  const make = () => ({
    files: [storeFor('deck', 0).put({ path: 'a', bytes: Buffer.from('oar') })],
  });
  const build = async () => (await keeperFor('harbor')('cards', 1, make)).files[0];
  const [edited, other] = [join(folder, 'edited'), join(folder, 'other')];
  const { stored } = await build();
  for (const path of [edited, other]) deliver(stored, path);

  writeFileSync(edited, 'ore');
  utimesSync(edited, 1, 1);
  expect(String((await build()).bytes)).toBe('oar');
  expect([edited, other].map((it) => readFileSync(it, 'utf8'))).toEqual(['ore', 'oar']);
});
