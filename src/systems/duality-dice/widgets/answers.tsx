import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import type { History } from '../../../kit/widgets/parts/history.tsx';
import type { Move } from '../engine/moves.ts';
import type { DiceRules } from '../engine/rules.ts';
import { begun } from './mid-roll.ts';
import { after, type Sitting } from './sitting.ts';

/** A move becomes a step of the history only once it is whole. */
export function makeMove(
  rules: DiceRules,
  history: History<Sitting>,
  move: Move,
  from = history.now,
): void {
  const next = begun(rules, from, move);
  if (next.question) history.amend(next);
  else history.push(next);
}

/** The choice that a half-made move waits on, if there is one. */
export function Answers(props: {
  rules: DiceRules;
  history: History<Sitting>;
}): JSX.Element | null {
  const { rules, history } = props;
  const { question } = history.now;
  const id = useId();
  if (!question) return null;
  return (
    <div class="one-of" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {question.asks}
      </span>
      <div class="row">
        {question.answers.map(({ label, move }) => (
          <Action onAct={() => history.push(after(rules, history.now, move))}>{label}</Action>
        ))}
      </div>
    </div>
  );
}
