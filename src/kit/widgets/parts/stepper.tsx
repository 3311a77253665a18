import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { signed } from '../../engine/words.ts';
import { say } from '../words/index.ts';

interface NudgeProps {
  label: string;
  by: 1 | -1;
  /** At the end of its range. */
  stuck: boolean;
  onNudge(by: number): void;
}

export function Nudge({ label, by, stuck, onNudge }: NudgeProps): JSX.Element {
  return (
    <button
      type="button"
      class="nudge"
      data-repeats
      aria-label={say('nudge', { up: by > 0, label })}
      aria-disabled={stuck || undefined}
      onClick={() => stuck || onNudge(by)}
    >
      {by > 0 ? '+' : '−'}
    </button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Shows "+2" in place of "2". */
  sign?: boolean;
  /** A word for the lowest value, such as "None". An emptied field then means that value. */
  lowest?: string;
  onChange(value: number): void;
}

/** A whole number, to nudge or to type. */
export function Stepper(props: StepperProps): JSX.Element {
  const { label, value, min, max, sign, lowest, onChange } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const set = (to: number): void => onChange(Math.max(min, Math.min(max, to)));
  const nudge = (by: number): void => {
    setTyped(undefined);
    set(value + by);
  };
  const type = (text: string): void => {
    setTyped(text);
    const digits = text.replace('−', '-').trim();
    if (/^[+-]?\d+$/.test(digits)) set(Number(digits));
    else if (digits === '') set(lowest ? min : 0);
  };
  const shown = lowest && value === min ? lowest : sign ? signed(value) : String(value);

  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <Nudge label={label} by={-1} stuck={value <= min} onNudge={nudge} />
      <input
        id={id}
        type="text"
        class={shown === lowest ? 'word' : undefined}
        role="spinbutton"
        // A phone's number pad has no minus sign.
        inputMode={min < 0 ? undefined : 'numeric'}
        autocomplete="off"
        aria-valuenow={value}
        aria-valuetext={shown}
        aria-valuemin={min}
        aria-valuemax={max}
        value={typed ?? shown}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
          event.preventDefault();
          nudge(event.key === 'ArrowUp' ? 1 : -1);
        }}
      />
      <Nudge label={label} by={1} stuck={value >= max} onNudge={nudge} />
    </div>
  );
}
