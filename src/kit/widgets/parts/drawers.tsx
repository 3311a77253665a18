import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

export interface Drawer {
  label: string;
  content: ComponentChildren;
}

/** What isn't needed for every move, kept one tap away. One is open at a time. */
export function Drawers({ drawers }: { drawers: readonly (Drawer | false)[] }): JSX.Element {
  const id = useId();
  const [label, setLabel] = useState<string>();
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (label) whole.current?.scrollIntoView({ block: 'nearest' });
  }, [label]);
  const offered = drawers.filter((drawer) => drawer !== false);
  const open = offered.find((drawer) => drawer.label === label);
  return (
    <div ref={whole} class="drawers">
      <div class="handles">
        {offered.map((drawer) => (
          <button
            key={drawer.label}
            type="button"
            aria-expanded={drawer === open}
            aria-controls={drawer === open ? id : undefined}
            onClick={() => setLabel(drawer === open ? undefined : drawer.label)}
          >
            {drawer.label}
          </button>
        ))}
      </div>
      {open && (
        <div key={label} id={id} class="drawer" role="group" aria-label={label}>
          {open.content}
        </div>
      )}
    </div>
  );
}
