import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../engine/moves.ts';
import type { Source } from '../engine/table.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { SourceChoice } from './gauges.tsx';
import { after, freshSitting, MOVE_NAMES, type Opening } from './sitting.ts';

const nameOf = (move: Move): string =>
  move.do === 'rest' ? `Take a ${move.length} rest` : MOVE_NAMES[move.do];

/** A worked example's moves, one at a time, with the reader's own luck. */
export function Replay(props: Opening): JSX.Element {
  const { rules, scene } = props;
  const [source, setSource] = useState<Source>(props.table?.source ?? 'dice');
  const history = useHistory(() => freshSitting(props, source));
  const made = history.past.length;
  const next = scene[made]?.move;
  const restart = (): void => history.restart(freshSitting(props, source));
  const make = (move: Move): void =>
    history.push(after(rules, { table: { ...history.now.table, source } }, move));

  return (
    <>
      <Rewind history={history}>
        {scene.length > 1 && made > 0 && `Step ${made} of ${scene.length}`}
      </Rewind>
      <Result telling={history.now.telling} turn={made}>
        <p class="prompt">The same scene, with your own luck.</p>
      </Result>
      <Action primary onAct={next ? () => make(next) : restart}>
        {next ? nameOf(next) : 'Start over'}
      </Action>
      <SourceChoice value={source} onChange={setSource} />
    </>
  );
}
