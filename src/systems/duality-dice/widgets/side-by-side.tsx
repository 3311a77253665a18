import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figuresFor } from '../../duality/widgets/figures.ts';
import { whyNot } from '../engine/legality.ts';
import { circumstancesOf, type RollMove } from '../engine/moves.ts';
import type { DiceRules } from '../engine/rules.ts';
import { SOURCES, type Table } from '../engine/table.ts';
import { edgeOf } from '../../duality/engine/circumstances.ts';
import { signed } from '../../../kit/engine/words.ts';
import { rollOdds } from '../odds/chances.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Helpers, Numbers } from '../../duality/widgets/call-fields.tsx';
import { Chances } from '../../../kit/widgets/parts/chance.tsx';
import { useCounted } from '../../../kit/widgets/parts/counted.ts';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { OddsKey, useOddsShown } from '../../../kit/widgets/parts/odds-setting.tsx';
import { Discards } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { Gauges } from './gauges.tsx';
import { after, firstSitting, type Opening, type Sitting } from './sitting.ts';
import { say } from './words/index.ts';

const EDGES = [
  { value: -1, key: 'disadvantage' },
  { value: 0, key: 'neither' },
  { value: 1, key: 'advantage' },
] as const;

interface CallProps {
  rules: DiceRules;
  call: RollMove;
  /** The bonuses that the widget opened with, which come back as the count is raised again. */
  known?: readonly number[];
  onChange(changes: Partial<RollMove>): void;
}

function Extras({ rules, call, known = [], onChange }: CallProps): JSX.Element {
  const { experiences = [], reaction = false } = call;
  const bonus = known[0] ?? rules.game.levels.experience;
  return (
    <>
      <OneOf
        label={say('edge')}
        value={edgeOf(call)}
        options={EDGES.map(({ value, key }) => ({ value, label: say(key) }))}
        onChange={(edge) => onChange({ advantage: +(edge > 0), disadvantage: +(edge < 0) })}
      />
      <div class="row">
        <Helpers call={call} onChange={onChange} />
        <Stepper
          label={say('experiences', { bonus: signed(bonus) })}
          value={experiences.length}
          min={0}
          max={rules.core.hope.max}
          onChange={(length) =>
            onChange({ experiences: Array.from({ length }, (_, at) => known[at] ?? bonus) })
          }
        />
      </div>
      <Switch on={reaction} onChange={(on) => onChange({ reaction: on })}>
        {say('reaction')}
      </Switch>
    </>
  );
}

function NextOdds(props: { rules: DiceRules; table: Table; call: RollMove }): JSX.Element {
  const { rules, table, call } = props;
  const wanted = useOddsShown() && !whyNot(rules, table, call) ? [call] : [];
  const [chances] = useCounted(JSON.stringify([table.discard, wanted]), wanted, (move) =>
    chancesOf(rollOdds(rules, table, circumstancesOf(move)), move.difficulty),
  );
  return (
    <div class="action">
      {wanted.length > 0 && (
        <>
          <span class="hint">{say('nextRoll')}</span>
          <Chances figures={figuresFor(call.difficulty, chances)} />
        </>
      )}
    </div>
  );
}

/** One call, rolled with dice and drawn from a deck. Each side keeps its own Hope and Fear. */
export function SideBySide(props: Opening & { first: RollMove }): JSX.Element {
  const { rules } = props;
  const start = (): Sitting[] => SOURCES.map((source) => firstSitting(props, source));
  const history = useHistory(start);
  const [call, setCall] = useState(props.first);
  const change = (changes: Partial<RollMove>): void => setCall({ ...call, ...changes });
  const sides = history.now;
  const reason = sides.map(({ table }) => whyNot(rules, table, call)).find(Boolean);
  const discard = sides.flatMap(({ table }) => table.discard);

  return (
    <>
      <Rewind
        restart={say('startOver')}
        history={history}
        onRestart={() => history.restart(start())}
      >
        {history.past.length > 0 && say('rollNumber', { count: history.past.length })}
      </Rewind>
      {/* Above the results, whose height changes, so that it stays under the thumb. */}
      <Action
        primary
        reason={reason}
        onAct={() => history.push(sides.map((side) => after(rules, side, call)))}
      >
        {say('rollAndDraw')}
      </Action>
      <div class="sides">
        {sides.map(({ table, telling }) => (
          <div class="side" role="group" aria-label={say('withSource', { source: table.source })}>
            <p class="label">{say('source', { source: table.source })}</p>
            <Gauges rules={rules} table={table} of={['hope', 'fear']} />
            <Result telling={telling} turn={history.past.length}>
              <p class="prompt">{say('pair', { source: table.source })}</p>
            </Result>
            <NextOdds rules={rules} table={table} call={call} />
          </div>
        ))}
      </div>
      <OddsKey of={figuresFor(call.difficulty)} />
      <Numbers call={call} onChange={change} />
      <Drawers
        drawers={[
          {
            label: say('extras'),
            content: (
              <Extras rules={rules} call={call} known={props.first.experiences} onChange={change} />
            ),
          },
          { label: say('discards'), content: <Discards cards={discard} /> },
        ]}
      />
    </>
  );
}
