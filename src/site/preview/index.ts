import { lookup } from 'mrmime';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Book } from '../../book/book.ts';
import { error, ProblemsFound, type Problem } from '../../kit/input/problem.ts';
import { decoded } from '../addresses.ts';
import { openWorkshop } from '../workshop.ts';
import { PREVIEW } from './addresses.ts';
import { answer, pageAnswer, type Save } from './answer.ts';
import { draftOf, type Printing } from './draft.ts';
import { HOST, isOurHost, listen } from './listen.ts';
import { barePage } from './panel.tsx';
import { watchFolder } from './watch.ts';

export interface PreviewOptions extends Printing {
  folder: string;
  /** 0 takes any free port. */
  port?: number;
  /** Reads the book as it now stands. */
  load(): Promise<{ book?: Book; problems: Problem[] }>;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

function problemsOf(fault: unknown, folder: string): Problem[] {
  if (fault instanceof ProblemsFound) return fault.problems;
  const message = fault instanceof Error ? fault.message : String(fault);
  return [error({ file: folder }, 'preview', message, 'Save again to have another try.')];
}

/** Serves a book's site, and reloads it in the browser whenever the folder changes. */
export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const workshop = await openWorkshop();
  const listeners = new Set<ServerResponse>();
  let saves = 0;
  let latest: Promise<Save> = Promise.resolve({ name: '', problems: [] });
  // With the process's id in it, a page left open reloads when the preview is started again.
  const saveName = (): string => `${process.pid}-${saves}`;
  const tell = (listener: ServerResponse): void => void listener.write(`data: ${saveName()}\n\n`);

  async function read(name: string, before: Save): Promise<Save> {
    // A later save is already waiting its turn.
    if (name !== saveName()) return before;
    try {
      const { book, problems } = await options.load();
      if (!book) return { name, problems, draft: before.draft, stale: true };
      return { name, problems, draft: draftOf(book, workshop, options) };
    } catch (fault) {
      return {
        name,
        problems: problemsOf(fault, options.folder),
        draft: before.draft,
        stale: true,
      };
    }
  }

  function changed(): void {
    saves += 1;
    const name = saveName();
    latest = latest.then((before) => read(name, before));
    listeners.forEach(tell);
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOurHost(request.headers.host)) return void response.writeHead(403).end();
    const address = decoded(request.url?.split('?')[0] ?? '/');
    if (address === PREVIEW.saves) {
      listeners.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      response.on('close', () => listeners.delete(response));
      return tell(response);
    }
    const save = await latest;
    const { status, name, body } = await answer(address, save).catch((fault: unknown) =>
      pageAnswer(
        500,
        barePage("This page can't be built yet"),
        save,
        problemsOf(fault, options.folder),
      ),
    );
    const type = lookup(name) ?? 'application/octet-stream';
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  }

  const server = createServer((request, response) => void respond(request, response));
  const stopWatching = await watchFolder(options.folder, changed);

  async function close(): Promise<void> {
    server.close();
    server.closeAllConnections();
    await Promise.all([stopWatching(), workshop.close()]);
  }

  try {
    const port = await listen(server, options.port);
    changed();
    return { url: `http://${HOST}:${port}/`, close };
  } catch (fault) {
    await close();
    throw fault;
  }
}
