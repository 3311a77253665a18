import type { IncomingMessage, ServerResponse } from 'node:http';
import { error, ProblemsFound } from '../../kit/input/problem.ts';
import { bookIntegration } from '../astro/integration.ts';
import type { VitePlugin } from '../astro/page-modules.ts';
import { projectOf } from '../astro/project.ts';
import { previewOf } from './index.ts';
import type { Previewed } from './saves.ts';

export interface PreviewOptions extends Previewed {
  /** 0 takes any free port, and none takes the first free one from Astro's usual. */
  port?: number;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';

/** A page elsewhere can point its own name at this machine, but can't hide that name. */
const OUR_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

function isReadable(address: string): boolean {
  try {
    return /^\/(?!\/)/.test(decodeURI(address));
  } catch {
    return false;
  }
}

function admit(
  { headers, url = '' }: IncomingMessage,
  response: ServerResponse,
  next: () => void,
): void {
  if (!OUR_HOST.test(headers.host ?? '')) response.writeHead(403).end();
  else if (!isReadable(url)) response.writeHead(404).end();
  // Astro puts this script in each page. The panel does its work.
  else if (url === '/@vite/client')
    response.writeHead(200, { 'content-type': 'text/javascript' }).end();
  else next();
}

/** Stands before all of Astro's and Vite's own handlers. */
const gate: VitePlugin = {
  name: 'daggerdeck:gate',
  configureServer: (server) => () =>
    void server.middlewares.stack.unshift({ route: '', handle: admit }),
};

/** Runs `astro dev` on a site that is only the book, for this machine alone. */
export async function startPreview({ port, ...book }: PreviewOptions): Promise<Preview> {
  let stopWatching: (() => Promise<void>) | undefined;
  const project = await projectOf(
    bookIntegration('/', async (setting) => {
      const preview = await previewOf(book, { ...setting, alone: true });
      stopWatching = preview.close;
      return preview;
    }),
  );
  const { dev } = await import('astro');
  try {
    const server = await dev({
      ...project,
      server: { host: HOST, port },
      vite: {
        ...project.vite,
        plugins: [gate],
        server: { strictPort: Boolean(port), ws: false, hmr: false, watch: null, cors: false },
        optimizeDeps: { noDiscovery: true },
      },
    });
    return { url: `http://${HOST}:${server.address.port}/`, close: () => server.stop() };
  } catch (fault) {
    await stopWatching?.();
    if (!/already in use|EACCES.*127\.0\.0\.1/.test(String(fault))) throw fault;
    const fix = 'Stop the other preview, or choose another port with --port.';
    throw new ProblemsFound([
      error({ file: `${HOST}:${port}` }, 'port', 'This port is in use, or not allowed.', fix),
    ]);
  }
}
