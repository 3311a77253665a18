// Runs in the browser. The server names the latest save, and a page from an older one reloads.

const { preview: shown, saves: address = '' } = document.currentScript?.dataset ?? {};
let saves: EventSource | undefined;

/** A browser allows few connections to one host, so a tab that is out of sight gives up its own. */
function listen(): void {
  saves?.close();
  if (document.hidden) return;
  saves = new EventSource(address);
  saves.addEventListener('message', ({ data }) => {
    if (data !== shown) location.reload();
  });
}

document.addEventListener('visibilitychange', listen);
listen();
