export const TOUCH = { hasTouch: true, isMobile: true };

const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Real touches, which carry the thumb's own clock, so that a slow machine changes no gap. */
export async function thumbOn(page) {
  const session = await page.context().newCDPSession(page);
  let clock = Date.now();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock / 1000 });

  async function touch(spot, gap) {
    clock += gap;
    // Sent together, since a wait between the two would make a long press.
    await Promise.all([send('touchStart', [spot]), send('touchEnd', [])]);
    await frames(page);
    return spot;
  }

  return {
    touch,
    /** Taps a control, `gap` milliseconds after the last touch, and returns the spot. */
    async tap(control, gap = 2000) {
      const spot = await control.evaluate((it) => {
        const middle = () => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        };
        const { x, y } = middle();
        if (!it.contains(document.elementFromPoint(x, y))) {
          it.scrollIntoView({ block: 'center', behavior: 'instant' });
        }
        return middle();
      });
      await frames(page);
      return touch(spot, gap);
    },
    /** The second half of a double tap, which is never quite where the first was. */
    again: ({ x, y }) => touch({ x: x + 3, y: y - 2 }, 150),
  };
}
