import type { Tone } from '../../../kit/engine/tones.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import { DUALITIES, type Duality } from '../engine/outcome.ts';
import { namedResource } from '../engine/spoils.ts';
import { namedOutcome } from '../engine/tell-roll.ts';
import type { Chances } from './odds.ts';
import { say } from './words/index.ts';

export interface OutcomeRow {
  of: keyof Chances;
  label: string;
  tone: Tone;
}

/** The rows of a table of outcomes. Without a Difficulty, a roll has only three. */
export function outcomeRows(difficulty: number | undefined): OutcomeRow[] {
  const row = (of: keyof Chances, duality: Duality, success?: boolean): OutcomeRow => {
    const label =
      success === undefined && duality !== 'critical'
        ? say('with', { resource: namedResource(duality) })
        : textOf(namedOutcome({ total: 0, with: duality, success }));
    return { of, label, tone: duality };
  };
  if (difficulty === undefined) return DUALITIES.map((duality) => row(duality, duality));
  return [
    row('critical', 'critical'),
    row('successWithHope', 'hope', true),
    row('successWithFear', 'fear', true),
    row('failureWithHope', 'hope', false),
    row('failureWithFear', 'fear', false),
    { of: 'success', label: say('anySuccess'), tone: 'good' },
  ];
}
