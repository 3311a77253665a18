/* global BUILD, KEPT */
// The service worker. The build sets BUILD, a hash of the whole site, and KEPT, the files to keep.

// Several books can share a host, and each may clear away only its own old copies.
const SHELF = `book ${self.registration.scope} `;
const COPY = SHELF + BUILD;
/** How long a poor connection gets, in milliseconds, before the kept copy is used. */
const PATIENCE = 2500;
/** After that, the rest of the page comes from the copy at once, for this long. */
const RESPITE = 10_000;
let stalledAt = -Infinity;

async function keepAll() {
  const copy = await caches.open(COPY);
  await Promise.all(
    KEPT.map(async (path) => {
      const response = await fetch(path, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`${path} is missing.`);
      // Some hosts redirect page.html to page, and a redirected answer can't be used for a page.
      await copy.put(path, new Response(await response.blob(), response));
    }),
  );
  await self.skipWaiting();
}

async function clearOldCopies() {
  const names = (await caches.keys()).filter((name) => name.startsWith(SHELF) && name !== COPY);
  await Promise.all(names.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptAnswer(address) {
  const copy = await caches.open(COPY);
  const { origin, pathname } = new URL(address);
  const path = origin + (pathname.endsWith('/') ? `${pathname}index.html` : pathname);
  return (await copy.match(path)) ?? copy.match(`${path}.html`);
}

/** The network comes first, so that a new build shows on the very next page. */
async function answer(request) {
  const kept = await keptAnswer(request.url);
  if (!kept) return fetch(request);
  if (Date.now() - stalledAt < RESPITE) return kept;
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => kept);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const first = await Promise.race([fresh, late]);
  if (!first) stalledAt = Date.now();
  return first && first.status < 500 ? first : kept;
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(clearOldCopies()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
