const BUTTONS = '.downloads a';

/** `navigator.onLine` can't tell: it is true on a dead network, and false beside a local server. */
function canReach({ href }: HTMLAnchorElement): Promise<boolean> {
  return fetch(href, { method: 'HEAD', mode: 'no-cors', cache: 'no-store' }).then(
    () => true,
    () => false,
  );
}

async function check(button: HTMLAnchorElement): Promise<boolean> {
  const reached = await canReach(button);
  for (const note of document.querySelectorAll<HTMLElement>('.needs-connection')) {
    note.hidden = reached;
  }
  return reached;
}

/** The offline copy has no PDFs. Their buttons say so, and don't lead to the browser's error page. */
export function guardDownloads(): void {
  const first = document.querySelector<HTMLAnchorElement>(BUTTONS);
  if (!first) return;
  for (const name of ['online', 'offline']) addEventListener(name, () => void check(first));
  void check(first);
  addEventListener('click', (event) => {
    const { target, ctrlKey, metaKey, shiftKey, altKey } = event;
    const button = target instanceof Element && target.closest<HTMLAnchorElement>(BUTTONS);
    if (!button || ctrlKey || metaKey || shiftKey || altKey) return;
    event.preventDefault();
    void check(button).then((reached) => reached && location.assign(button.href));
  });
}
