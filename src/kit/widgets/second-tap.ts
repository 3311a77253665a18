/** A touch this soon after a tap, and this near it, was aimed before the page had changed. */
const SOON_MS = 500;
const NEAR_PX = 24;

const CONTROLS = 'button, a, [role=button], label, summary';
/** A button acts once for a double tap, unless it is a toggle or says `data-repeats`. */
const ACTS_ONCE =
  ':is(button, a, [role=button]):not([aria-pressed], [aria-checked], [aria-expanded], [data-repeats])';

interface Press {
  x: number;
  y: number;
  time: number;
  mouse: boolean;
}

interface Tap extends Press {
  /** What was tapped, if it may be tapped again at once. */
  repeats?: Element;
}

/** A mouse counts its own clicks, at the speed that its owner has set. Not every phone does. */
function follows(first: Tap, press: Press, clicks: number): boolean {
  if (press.mouse) return clicks > 1;
  const apart = Math.hypot(press.x - first.x, press.y - first.y);
  return press.time - first.time < SOON_MS && apart < NEAR_PX;
}

/**
 * A tap in `root` can move anything under the finger, even a link of the page around it. So the
 * second of a double tap is dropped wherever it lands, unless that is the same control, and one
 * that repeats. Keys and screen readers press no pointer, and are never dropped.
 */
export function dropSecondTaps(root: HTMLElement): void {
  let press: Press | undefined;
  let first: Tap | undefined;

  const onPress = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void => {
    press = { x: clientX, y: clientY, time: timeStamp, mouse: pointerType === 'mouse' };
  };
  const onTap = (event: MouseEvent): void => {
    if (!press || event.detail === 0) return;
    const target = event.target as Element;
    const control = target.closest(CONTROLS) ?? target;
    if (first && control !== first.repeats && follows(first, press, event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const repeats = control.matches(ACTS_ONCE) ? undefined : control;
      first = root.contains(control) ? { ...press, time: event.timeStamp, repeats } : undefined;
    }
    if (event.type === 'click') press = undefined;
  };

  addEventListener('pointerdown', onPress, { capture: true });
  // A field takes the focus, and a list opens, before there is any click.
  addEventListener('mousedown', onTap, { capture: true });
  addEventListener('click', onTap, { capture: true });
}
