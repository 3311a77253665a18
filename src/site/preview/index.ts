import { lookup } from 'mrmime';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { decoded } from '../addresses.ts';
import type { Publication, Serving, Setting } from '../astro/integration.ts';
import { PREVIEW } from './addresses.ts';
import { answer, ownPage, panelOf } from './answer.ts';
import { panelHtml } from './panel.tsx';
import { problemsOf, Saves, type Previewed } from './saves.ts';
import { watchFolder } from './watch.ts';

interface Previewing extends Setting {
  /** The site is only the book. No other address then gets to Astro or Vite, nor so to the disk. */
  alone?: boolean;
}

/** Tells an open page the name of each save. */
function stream(saves: Saves, response: ServerResponse): void {
  const tell = (): void => void response.write(`data: ${saves.name}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.on('close', () => saves.off('saved', tell));
  saves.on('saved', tell);
  tell();
}

/** A book in Astro's dev server: it follows each save, and answers for all files but the pages. */
export async function previewOf(
  book: Previewed,
  { address, alone }: Previewing,
): Promise<Publication> {
  const saves = new Saves(book);
  const close = await watchFolder(book.folder, () => saves.saved());
  saves.saved();
  await saves.reading;

  /** False leaves the request to Astro. */
  async function respond(
    request: IncomingMessage,
    response: ServerResponse,
    { routeOf, folder }: Serving,
  ): Promise<boolean> {
    const asked = decoded(request.url?.split('?')[0] ?? '/');
    if (!asked.startsWith(folder)) return false;
    const path = asked.slice(folder.length);
    if (path === PREVIEW.saves) {
      stream(saves, response);
      return true;
    }
    await saves.reading;
    const shown = { ...saves.shown, address };
    const known = await answer(path, shown).catch((fault: unknown) =>
      ownPage(500, "This page can't be built yet", shown, problemsOf(fault, book.folder)),
    );
    const found = known ?? (alone && ownPage(404, 'The book has no such page', shown));
    if (!found) return false;
    response.setHeader('cache-control', 'no-store');
    if ('page' in found) {
      request.url = routeOf(found.page);
      return false;
    }
    const type = lookup(found.name) ?? 'application/octet-stream';
    response.writeHead(found.status, { 'content-type': type }).end(found.body);
    return true;
  }

  return {
    pages: () => saves.shown.draft?.pages,
    embed: (use) => saves.shown.draft?.embeds?.html(use, address),
    panel: () => panelHtml(panelOf({ ...saves.shown, address })),
    serve(serving) {
      saves.afterReading = serving.refresh;
      serving.server.middlewares.use((request, response, next) => {
        respond(request, response, serving).then((done) => done || next(), next);
      });
    },
    close,
  };
}
