// Runs in the work folder. Each message names a folder to build into, and is answered with what
// went wrong, or with an empty string.
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';

const root = process.cwd();
const astro = import('astro');

process.on('message', async (outDir) => {
  try {
    const { build } = await astro;
    await build({ root, outDir, logLevel: 'silent' }, { teardownCompiler: false });
    process.send('');
  } catch (fault) {
    process.send(String(fault));
  }
});

// If the command is interrupted, this process stays just long enough to clear up after it.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => {
  process.chdir(tmpdir());
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  process.exit();
});
