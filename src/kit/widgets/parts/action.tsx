import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ActionProps {
  onAct(): void;
  /** Why it can't be done. It disables the button, and shows beside it. */
  reason?: ComponentChildren;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Its `<Chances>`, which show only while it is legal. */
  odds?: ComponentChildren;
  children: ComponentChildren;
}

/** It stays focusable when disabled, so that a screen reader finds the reason. */
export function Action(props: ActionProps): JSX.Element {
  const { onAct, reason, primary, pressed, odds, children } = props;
  const id = useId();
  return (
    <div class={reason ? 'action refused' : 'action'}>
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        aria-pressed={pressed}
        aria-disabled={reason ? true : undefined}
        aria-describedby={reason ? id : undefined}
        onClick={() => reason || onAct()}
      >
        {children}
      </button>
      {reason ? (
        <span id={id} class="hint">
          {reason}
        </span>
      ) : (
        odds
      )}
    </div>
  );
}
