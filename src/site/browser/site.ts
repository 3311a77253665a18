import { ASSETS } from '../addresses.ts';
import { startSearch } from '../search/start.ts';
import { guardDownloads } from './connection.ts';
import { followReading } from './reading.ts';
import { startTheme } from './theme.ts';

/** Neither a folder nor the preview is ever out of reach. */
function isHosted(): boolean {
  return location.protocol.startsWith('http') && !document.querySelector('script[data-preview]');
}

/** A sandboxed frame throws at the mere mention of a service worker. The site works without. */
async function keepOffline(): Promise<void> {
  if (!isHosted()) return;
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
startSearch();
addEventListener('DOMContentLoaded', followReading);
addEventListener('load', () => keepOffline().catch(() => undefined));
addEventListener('beforeprint', unfoldForPrint);
addEventListener('DOMContentLoaded', () => isHosted() && guardDownloads());
