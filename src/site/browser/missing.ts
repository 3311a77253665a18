import { ASSETS } from '../addresses.ts';
import { startTheme } from './theme.ts';

/** With no address to go by, the site's root is the nearest folder that has its stylesheet. */
async function aimAtFrontPage(link: HTMLAnchorElement, page: string): Promise<void> {
  let folder = new URL('.', location.href);
  while (!(await fetch(new URL(ASSETS.styles, folder), { method: 'HEAD' })).ok) {
    if (folder.pathname === '/') return;
    folder = new URL('..', folder);
  }
  link.href = new URL(page, folder).href;
}

startTheme();
const link = document.querySelector('a');
const page = link?.getAttribute('href');
if (link && page && !page.includes('/') && location.protocol.startsWith('http')) {
  aimAtFrontPage(link, page).catch(() => undefined);
}
