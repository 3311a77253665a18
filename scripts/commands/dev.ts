import { once } from 'node:events';
import { startPreview } from '../../src/site/preview/server.ts';
import { shownPath } from '../book-folder.ts';
import { previewed } from '../previewed.ts';
import { printable } from '../report.ts';
import { EXIT } from '../usage.ts';

/** Runs until it is interrupted. */
export async function dev(folder: string, { port }: { port?: number }): Promise<void> {
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const preview = await startPreview({ ...previewed(folder), port });
  console.log(`Previewing ${printable(shownPath(folder))} at ${preview.url}`);
  console.log('Save a page to see it change. Press Ctrl+C to stop.');
  await stopped;
  // Vite hears SIGTERM too, and would leave with a code that says we failed.
  process.exitCode = EXIT.success;
  await preview.close();
}
