import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figuresFor } from '../../duality/widgets/figures.ts';
import { whyNot } from '../engine/legality.ts';
import { circumstancesOf, type RollMove } from '../engine/moves.ts';
import type { DiceRules } from '../engine/rules.ts';
import { SOURCES, type Table } from '../engine/table.ts';
import { edgeOf, type Edge } from '../../duality/engine/circumstances.ts';
import { capitalized, signed } from '../../../kit/engine/words.ts';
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

const EDGES: { value: Edge; label: string }[] = [
  { value: -1, label: 'Disadvantage' },
  { value: 0, label: 'Neither' },
  { value: 1, label: 'Advantage' },
];

interface CallProps {
  rules: DiceRules;
  call: RollMove;
  onChange(changes: Partial<RollMove>): void;
}

function Extras({ rules, call, onChange }: CallProps): JSX.Element {
  const { experiences = [], reaction = false } = call;
  const bonus = experiences[0] ?? rules.game.levels.experience;
  return (
    <>
      <OneOf
        label="Advantage or disadvantage"
        value={edgeOf(call)}
        options={EDGES}
        onChange={(edge) => onChange({ advantage: +(edge > 0), disadvantage: +(edge < 0) })}
      />
      <div class="row">
        <Helpers call={call} onChange={onChange} />
        <Stepper
          label={`Experiences (${signed(bonus)})`}
          value={experiences.length}
          min={0}
          max={rules.core.hope.max}
          onChange={(length) =>
            onChange({ experiences: Array.from({ length }, (_, at) => experiences[at] ?? bonus) })
          }
        />
      </div>
      <Switch on={reaction} onChange={(on) => onChange({ reaction: on })}>
        It’s a reaction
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
          <span class="hint">Next roll</span>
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
      <Rewind restart="Start over" history={history} onRestart={() => history.restart(start())}>
        {history.past.length > 0 && `Roll ${history.past.length}`}
      </Rewind>
      {/* Above the results, whose height changes, so that it stays under the thumb. */}
      <Action
        primary
        reason={reason}
        onAct={() => history.push(sides.map((side) => after(rules, side, call)))}
      >
        Roll and draw
      </Action>
      <div class="sides">
        {sides.map(({ table, telling }) => (
          <div class="side" role="group" aria-label={`With ${table.source}`}>
            <p class="label">{capitalized(table.source)}</p>
            <Gauges rules={rules} table={table} of={['hope', 'fear']} />
            <Result telling={telling} turn={history.past.length}>
              <p class="prompt">
                {table.source === 'dice' ? 'A Hope die and a Fear die' : 'Two cards off the deck'}
              </p>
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
            label: 'Advantage and help',
            content: <Extras rules={rules} call={call} onChange={change} />,
          },
          { label: 'Discards', content: <Discards cards={discard} /> },
        ]}
      />
    </>
  );
}
