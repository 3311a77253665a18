import { once } from 'node:events';
import { startPreview } from '../../src/site/preview/server.ts';
import { shownPath } from '../book-folder.ts';
import { previewed } from '../previewed.ts';
import { printable } from '../report.ts';

/** Runs until it is interrupted. */
export async function dev(folder: string, { port }: { port?: number }): Promise<void> {
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const preview = await startPreview({ ...previewed(folder), port });
  console.log(`Previewing ${printable(shownPath(folder))} at ${preview.url}`);
  console.log('Save a page to see it change. Press Ctrl+C to stop.');
  await stopped;
  await preview.close();
}
