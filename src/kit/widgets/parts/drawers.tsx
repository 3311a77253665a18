import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

export interface Drawer {
  label: string;
  content: ComponentChildren;
}

/**
 * What isn't needed for every move, kept one tap away. One is open at a time.
 * A drawer is known by its place, so one that comes and goes leaves `false` there.
 */
export function Drawers({ drawers }: { drawers: readonly (Drawer | false)[] }): JSX.Element {
  const id = useId();
  const [place, setPlace] = useState(-1);
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (place >= 0) whole.current?.scrollIntoView({ block: 'nearest' });
  }, [place]);
  const open = drawers[place];
  return (
    <div ref={whole} class="drawers">
      <div class="handles">
        {drawers.map(
          (drawer, at) =>
            drawer && (
              <button
                key={at}
                type="button"
                aria-expanded={drawer === open}
                aria-controls={drawer === open ? id : undefined}
                onClick={() => setPlace(drawer === open ? -1 : at)}
              >
                {drawer.label}
              </button>
            ),
        )}
      </div>
      {open && (
        <div key={place} id={id} class="drawer" role="group" aria-label={open.label}>
          {open.content}
        </div>
      )}
    </div>
  );
}
