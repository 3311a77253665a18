import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../engine/moves.ts';
import type { Source } from '../engine/table.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Answers, makeMove } from './answers.tsx';
import { SourceChoice } from './gauges.tsx';
import { withoutQuestion } from './mid-roll.ts';
import { freshSitting, nameOf, type Opening } from './sitting.ts';
import { say } from './words/index.ts';

/** A worked example's moves, one at a time, with the reader's own luck and choices. */
export function Replay(props: Opening): JSX.Element {
  const { rules, steps } = props;
  const [source, setSource] = useState<Source>(props.table?.source ?? 'dice');
  const history = useHistory(() => freshSitting(props, source), withoutQuestion);
  const { table, telling, question } = history.now;
  const made = history.past.length;
  const next = steps[made]?.move;
  const restart = (): void => history.restart(freshSitting(props, source));
  const make = (move: Move): void =>
    makeMove(rules, history, move, { table: { ...table, source }, telling });

  return (
    <>
      <Rewind history={history}>
        {steps.length > 1 && made > 0 && say('step', { made, steps: steps.length })}
      </Rewind>
      <Result telling={telling} turn={question ? `${made}?` : made} asks={question?.asks}>
        <p class="prompt">{say('ownLuck')}</p>
      </Result>
      {question ? (
        <Answers rules={rules} history={history} />
      ) : (
        <>
          <Action primary onAct={next ? () => make(next) : restart}>
            {next ? nameOf(next) : say('startOver')}
          </Action>
          <SourceChoice value={source} onChange={setSource} />
        </>
      )}
    </>
  );
}
