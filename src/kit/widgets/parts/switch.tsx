import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  /** Why it can't be changed. */
  reason?: string;
  children: ComponentChildren;
}

export function Switch({ on, onChange, reason, children }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <div class="switch">
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-disabled={reason ? true : undefined}
        aria-describedby={reason ? id : undefined}
        onClick={() => reason || onChange(!on)}
      >
        <span>{children}</span>
      </button>
      {reason && (
        <span id={id} class="hint">
          {reason}
        </span>
      )}
    </div>
  );
}

interface OneOfProps<Value> {
  label: string;
  /** Without one, no button is down. */
  value: Value | undefined;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange(value: Value): void;
}

/** A row of buttons, of which one is down. */
export function OneOf<Value>({ label, value, options, onChange }: OneOfProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="one-of" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      <div class="chips">
        {options.map((option) => (
          <button
            type="button"
            class="button"
            aria-pressed={option.value === value}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </div>
  );
}
