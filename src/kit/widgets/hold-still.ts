/**
 * A result takes more room or less from roll to roll. That would shift the controls under it, and
 * the next tap would miss, so the page scrolls by as much and they stay under the thumb.
 */
export function holdStill(root: HTMLElement): void {
  const onTap = ({ target }: Event): void => {
    const tapped = (target as Element).getBoundingClientRect();
    const result = [...root.querySelectorAll('.result')].reverse().find((it) => {
      const { bottom, right } = it.getBoundingClientRect();
      return bottom <= tapped.top && right > tapped.left;
    });
    if (!result) return;
    const before = result.getBoundingClientRect().bottom;
    requestAnimationFrame(() => {
      const top = result.getBoundingClientRect().bottom - before;
      if (result.isConnected && top !== 0) scrollBy({ top, behavior: 'instant' });
    });
  };
  root.addEventListener('click', onTap, { capture: true });
}
