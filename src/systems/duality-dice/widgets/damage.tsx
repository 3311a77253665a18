import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyNot } from '../engine/legality.ts';
import { DEATH_MOVES, type DamageMove, type Move } from '../engine/moves.ts';
import { characterAt, conditionsOf, type Table } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { Gauges, SourceChoice } from './gauges.tsx';
import { Resting } from './resting.tsx';
import { Bands, MOST, Sheet } from './sheet.tsx';
import { after, freshSitting, MOVE_NAMES, type Opening } from './sitting.ts';

const GUARDS = [
  { value: 'none', label: 'Neither' },
  { value: 'resistant', label: 'Resistant' },
  { value: 'immune', label: 'Immune' },
] as const;

/** Damage to HP, and all that follows from it: Stress, a death move, a rest. */
export function Damage(props: Opening & { first: DamageMove }): JSX.Element {
  const { rules } = props;
  const history = useHistory(() => freshSitting(props, props.table?.source ?? 'dice'));
  const [hit, setHit] = useState(props.first);
  const [forStress, setForStress] = useState(0);
  const { table, telling } = history.now;
  const character = characterAt(table);
  const { state } = character;
  const make = (move: Move): void => history.push(after(rules, history.now, move));
  const alter = (changes: Partial<Table>): void =>
    history.push({ table: { ...table, ...changes } });
  const offer = (move: Move, primary = false): JSX.Element => (
    <Action primary={primary} reason={whyNot(rules, table, move)} onAct={() => make(move)}>
      {MOVE_NAMES[move.do]}
    </Action>
  );
  const plight = state === 'up' ? conditionsOf(character) : [state];

  return (
    <div class="stack harm">
      <Rewind
        restart="Start over"
        history={history}
        onRestart={() => history.restart(freshSitting(props, table.source))}
      >
        {plight.map(capitalized).join(', ')}
      </Rewind>
      <Gauges rules={rules} table={table} of={['hp', 'stress', 'armor']} />
      <Result telling={telling} turn={history.past.length}>
        <p class="prompt">Set the damage, and see what it costs.</p>
      </Result>
      {state === 'dying' && (
        <>
          <p class="notice tone-bad">Choose a death move.</p>
          <div class="row">{DEATH_MOVES.map((it) => offer({ do: it, stress: forStress }))}</div>
          {character.stress > 0 && (
            <Stepper
              label="Risk It All: Stress to clear before HP"
              value={forStress}
              min={0}
              max={character.stress}
              onChange={setForStress}
            />
          )}
        </>
      )}
      {state === 'unconscious' && (
        <p class="hint">Tend to your wounds in a rest, and you wake up.</p>
      )}
      {state === 'up' && (
        <>
          <div class="row">
            {offer(hit, true)}
            {offer({ do: 'mark-stress', amount: 1 })}
          </div>
          <Bands game={rules.game} character={character} hit={hit} />
          <div class="row">
            <Stepper
              label="Damage"
              value={hit.amount}
              min={0}
              max={MOST}
              onChange={(amount) => setHit({ ...hit, amount })}
            />
            <Switch on={hit.armor ?? false} onChange={(armor) => setHit({ ...hit, armor })}>
              Use armor
            </Switch>
          </div>
          <OneOf
            label="Against this kind of damage"
            value={hit.immune ? 'immune' : hit.resistant ? 'resistant' : 'none'}
            options={GUARDS}
            onChange={(it) =>
              setHit({ ...hit, resistant: it === 'resistant', immune: it === 'immune' })
            }
          />
        </>
      )}
      <Drawers
        drawers={[
          { label: 'Rest', content: <Resting rules={rules} table={table} onMove={make} /> },
          {
            label: 'Your character',
            content: (
              <>
                <Sheet
                  game={rules.game}
                  character={character}
                  onChange={(changes) => alter({ party: [{ ...character, ...changes }] })}
                />
                <SourceChoice value={table.source} onChange={(source) => alter({ source })} />
              </>
            ),
          },
        ]}
      />
    </div>
  );
}
