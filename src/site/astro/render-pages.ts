import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { BuiltFile } from '../../book/outputs.ts';
import { bookIntegration } from './integration.ts';
import type { SitePage, SitePages } from './mounted.ts';
import { projectOf } from './project.ts';

type Sent = Omit<SitePages, 'page'> & { drawn: Map<string, SitePage | undefined> };
type Reply = { files: BuiltFile[] } | { fault: string };

const THIS_FILE = fileURLToPath(import.meta.url);
/** The command's bundle holds other programs' entry points too. */
const FLAG = '--render-pages';
/**
 * A build makes much that is soon thrown away, and more room for it saves collecting often. Astro's
 * compiler is WebAssembly, which takes longer to optimize than it has work to do.
 */
const TUNING = ['--max-semi-space-size=64', '--liftoff-only'];

interface Renderer {
  child: ChildProcess;
  ended: Promise<Reply>;
}

/** Astro writes to the current folder and changes globals, so it gets a process. */
function startRenderer(): Renderer {
  const child = fork(THIS_FILE, [FLAG], {
    execArgv: [...TUNING, ...(THIS_FILE.endsWith('.ts') ? ['--import', 'tsx'] : [])],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  let complaints = '';
  child.stderr?.on('data', (text: Buffer) => (complaints += text.toString()));
  const ended = once(child, 'exit').then(() => ({ fault: `It stopped early. ${complaints}` }));
  return { child, ended };
}

function handlesOf({ child }: Renderer): ({ ref(): unknown; unref(): unknown } | undefined)[] {
  return [child, child.channel ?? undefined, child.stderr as Socket];
}

let waiting: Renderer | undefined;

/** Astro takes as long to load as a book does, so it can start first. Unused, it ends with us. */
export function expectPages(): void {
  waiting ??= startRenderer();
  for (const handle of handlesOf(waiting)) handle?.unref();
}

/** Runs `astro build`. */
export async function renderPages({ site, entries, page }: SitePages): Promise<BuiltFile[]> {
  const renderer = waiting ?? startRenderer();
  waiting = undefined;
  for (const handle of handlesOf(renderer)) handle?.ref();
  const { child, ended } = renderer;
  try {
    const drawn = new Map(entries.map(({ id }) => [id, page(id)]));
    child.send({ site, entries, drawn } satisfies Sent, () => undefined);
    const answered = once(child, 'message').then(([reply]) => reply as Reply);
    const reply = await Promise.race([answered, ended]);
    if ('fault' in reply) throw new Error(`Astro could not build the site. ${reply.fault}`);
    return reply.files;
  } finally {
    if (child.connected) child.disconnect();
    await ended;
  }
}

async function buildHere(sent: Promise<Sent>): Promise<Reply> {
  let files: BuiltFile[] = [];
  const project = await projectOf(
    bookIntegration('/', async () => {
      const { drawn, ...book } = await sent;
      return {
        pages: () => ({ ...book, page: (id) => drawn.get(id) }),
        finish: async (pages) => void (files = pages),
      };
    }),
  );
  process.chdir(project.root);
  await (await import('astro')).build(project);
  return { files };
}

if (process.argv[1] === THIS_FILE && process.argv[2] === FLAG) {
  // If the command is interrupted, this process stays just long enough to clear up after it.
  process.on('SIGINT', () => undefined);
  process.on('disconnect', () => process.exit());
  void buildHere(once(process, 'message').then(([sent]) => sent as Sent))
    .catch((fault: unknown) => ({ fault: String(fault) }))
    .then((reply) => process.send?.(reply, () => undefined));
}
