import type { Tone } from '../../../kit/engine/tones.ts';
import type { Chances } from './odds.ts';

export interface OutcomeRow {
  of: keyof Chances;
  label: string;
  tone: Tone;
}

const CRITICAL: OutcomeRow = { of: 'critical', label: 'Critical success', tone: 'critical' };

/** The rows of a table of outcomes. Without a Difficulty, a roll has only three. */
export function outcomeRows(difficulty: number | undefined): OutcomeRow[] {
  if (difficulty === undefined) {
    return [
      CRITICAL,
      { of: 'hope', label: 'With Hope', tone: 'hope' },
      { of: 'fear', label: 'With Fear', tone: 'fear' },
    ];
  }
  return [
    CRITICAL,
    { of: 'successWithHope', label: 'Success with Hope', tone: 'hope' },
    { of: 'successWithFear', label: 'Success with Fear', tone: 'fear' },
    { of: 'failureWithHope', label: 'Failure with Hope', tone: 'hope' },
    { of: 'failureWithFear', label: 'Failure with Fear', tone: 'fear' },
    { of: 'success', label: 'Any success', tone: 'good' },
  ];
}
