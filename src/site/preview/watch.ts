import { watch } from 'chokidar';
import { once } from 'node:events';
import { relative, sep } from 'node:path';

/** Editors save in several steps, and this many quiet milliseconds mean that they are done. */
const SETTLE = 60;
const NOT_THE_BOOK = /^(\..+|node_modules|dist|dist-print)$|~$/;

/** Calls `changed` after each save. Gives back the way to stop. */
export async function watchFolder(
  folder: string,
  changed: () => void,
): Promise<() => Promise<void>> {
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) =>
      relative(folder, path)
        .split(sep)
        .some((name) => name !== '..' && NOT_THE_BOOK.test(name)),
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE);
  });
  // A file that can't be watched can't be read either, and the loader says so.
  watcher.on('error', () => undefined);
  await once(watcher, 'ready').catch(() => undefined);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
