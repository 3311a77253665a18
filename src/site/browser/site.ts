import { ASSETS } from '../addresses.ts';
import { followReading } from './reading.ts';
import { startTheme } from './theme.ts';

function loadScript(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.addEventListener('load', resolve);
    script.addEventListener('error', reject);
    document.head.append(script);
  });
}

let searchLoaded: Promise<unknown> | undefined;

/** Script tags, since a page opened from a file may not fetch. */
async function openSearch(): Promise<void> {
  searchLoaded ??= Promise.all([ASSETS.searchIndex, ASSETS.search].map(loadScript));
  try {
    await searchLoaded;
    window.bookSearch?.();
  } catch {
    searchLoaded = undefined;
    alert("Search couldn't be loaded. Check your connection and try again.");
  }
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('input, select, textarea') !== null;
}

/** A sandboxed frame throws at the mere mention of a service worker. The site works without. */
async function keepOffline(): Promise<void> {
  if (!location.protocol.startsWith('http')) return;
  if (document.querySelector('script[data-preview]')) return;
  await navigator.serviceWorker.register(ASSETS.offline, { updateViaCache: 'none' });
}

/** Paper can't unfold, so what is folded opens for printing. */
function unfoldForPrint(): void {
  const folded = document.querySelectorAll<HTMLDetailsElement>('.fold:not([open])');
  for (const fold of folded) fold.open = true;
  addEventListener('afterprint', () => folded.forEach((fold) => (fold.open = false)), {
    once: true,
  });
}

document.documentElement.classList.add('js');
startTheme();
addEventListener('DOMContentLoaded', followReading);
addEventListener('load', () => keepOffline().catch(() => undefined));
addEventListener('beforeprint', unfoldForPrint);
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('[data-search]')) void openSearch();
});
addEventListener('keydown', (event) => {
  const asks =
    event.ctrlKey || event.metaKey
      ? event.key === 'k'
      : event.key === '/' && !isTyping(event.target);
  if (!asks) return;
  event.preventDefault();
  void openSearch();
});
