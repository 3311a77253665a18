import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { say } from './words/index.ts';

interface OpenerProps {
  id: string;
  /** The button's words, for examples that have no hand. */
  invite?: string;
  children: JSX.Element;
}

/** The button that opens a worked example in its widget. A link to `#play-ID` presses it. */
export function Opener({ id, invite = say('playHand'), children }: OpenerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const show = (): void => {
    setOpen(true);
    requestAnimationFrame(() => {
      button.current?.focus({ preventScroll: true });
      button.current?.scrollIntoView({ block: 'start' });
    });
  };

  useEffect(() => {
    const arrive = (): void => {
      if (location.hash === new URL(`#play-${id}`, location.href).hash) show();
    };
    arrive();
    // The browser makes its own jump to the anchor as late as this.
    addEventListener('load', arrive);
    addEventListener('hashchange', arrive);
    return () => {
      removeEventListener('load', arrive);
      removeEventListener('hashchange', arrive);
    };
  }, [id]);

  return (
    <>
      <button
        ref={button}
        type="button"
        class="button opener"
        aria-expanded={open}
        onClick={open ? () => setOpen(false) : show}
      >
        {open ? say('putAway') : invite}
      </button>
      {open && children}
    </>
  );
}
