import type { JSX } from 'preact';
import { ToneIcon } from '../../art/icons.tsx';
import type { Tone } from '../../engine/tones.ts';
import { Nudge } from './stepper.tsx';
import { say } from '../words/index.ts';

/** Past this many, tokens are too small to count. */
const MOST_TOKENS = 24;

interface TrackProps {
  label: string;
  tone: Tone;
  value: number;
  max: number;
  /** Whose it is, for a screen reader, where several tracks share a label. */
  owner?: string;
  /** Gives it buttons. `by` is 1 or −1. */
  onNudge?(by: number): void;
}

/** Any count, as a row of tokens. */
export function Track({ label, tone, value, max, owner, onNudge }: TrackProps): JSX.Element {
  const name = owner ? say('owned', { owner, label }) : label;
  const tokens = Array.from({ length: max > MOST_TOKENS ? 0 : max }, (_, at) => (
    <i class={at < value ? 'held' : undefined} />
  ));
  return (
    <div class={`track tone-${tone}`}>
      <div role="img" aria-label={say('track', { name, value, max })}>
        <span class="label">
          {tone !== 'plain' && <ToneIcon tone={tone} />} {label} <b key={value}>{value}</b>
        </span>
        <span class="tokens">{tokens}</span>
      </div>
      {onNudge && (
        <>
          <Nudge label={name} by={-1} stuck={value <= 0} onNudge={onNudge} />
          <Nudge label={name} by={1} stuck={value >= max} onNudge={onNudge} />
          <span class="visually-hidden" aria-live="polite">
            {value}
          </span>
        </>
      )}
    </div>
  );
}
