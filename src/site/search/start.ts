import { ASSETS } from '../addresses.ts';
import { leftSearch, type LeftSearch } from './history.ts';

/** The build writes this message in, which spares every page the code that fills messages. */
declare const SEARCH_NOT_LOADED: string;

function loadScript(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.addEventListener('load', resolve);
    script.addEventListener('error', reject);
    document.head.append(script);
  });
}

let loaded: Promise<unknown> | undefined;

/** Script tags, since a page opened from a file may not fetch. */
async function openSearch(left?: LeftSearch): Promise<void> {
  loaded ??= Promise.all([ASSETS.searchIndex, ASSETS.search].map(loadScript));
  try {
    await loaded;
    await window.bookSearch?.(left);
  } catch {
    loaded = undefined;
    alert(SEARCH_NOT_LOADED);
  }
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('input, select, textarea') !== null;
}

function reopen(): void {
  const left = leftSearch();
  if (left) void openSearch(left);
}

/** Opens search from its button, by a key, or when the reader comes Back from a result. */
export function startSearch(): void {
  for (const name of ['pageshow', 'popstate']) addEventListener(name, reopen);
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
}
