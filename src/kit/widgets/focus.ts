const USABLE = ':not([aria-disabled=true])';

/** A played card leaves the page, and would take the keyboard's place with it. */
export function keepFocus(root: HTMLElement): void {
  let last: Element | undefined;
  root.addEventListener('focusin', ({ target }) => (last = target as Element));
  new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const next = ['[data-next]', '.pick', '.primary']
      .map((kind) => root.querySelector<HTMLElement>(kind + USABLE))
      .find(Boolean);
    (next ?? root).focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
