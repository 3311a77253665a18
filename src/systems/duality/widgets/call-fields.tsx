import type { JSX } from 'preact';
import { MOST_HELPERS } from '../engine/circumstances.ts';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { say } from './words/index.ts';

const MOST_DIFFICULTY = 99;
export const MOST_MODIFIER = 30;

/** What a roll of dice and a roll of cards are both called with. */
interface Numbered {
  difficulty?: number;
  modifier?: number;
  helpers?: number;
}

interface FieldProps<Call> {
  call: Call;
  onChange(call: Call): void;
}

export function Numbers<Call extends Numbered>({ call, onChange }: FieldProps<Call>): JSX.Element {
  return (
    <div class="row numbers">
      <Stepper
        label={say('difficulty')}
        value={call.difficulty ?? 0}
        min={0}
        max={MOST_DIFFICULTY}
        lowest={say('none')}
        onChange={(difficulty) => onChange({ ...call, difficulty: difficulty || undefined })}
      />
      <Stepper
        label={say('modifier')}
        value={call.modifier ?? 0}
        min={-MOST_MODIFIER}
        max={MOST_MODIFIER}
        sign
        onChange={(modifier) => onChange({ ...call, modifier })}
      />
    </div>
  );
}

export function Helpers<Call extends Numbered>({ call, onChange }: FieldProps<Call>): JSX.Element {
  return (
    <Stepper
      label={say('helpers')}
      value={call.helpers ?? 0}
      min={0}
      max={MOST_HELPERS}
      onChange={(helpers) => onChange({ ...call, helpers })}
    />
  );
}
