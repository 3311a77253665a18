import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyNot } from '../engine/legality.ts';
import { DEATH_MOVES, type DamageMove, type Move } from '../engine/moves.ts';
import { namedCondition } from '../engine/names.ts';
import { characterAt, conditionsOf, type Character, type Source } from '../engine/table.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { Answers, makeMove } from './answers.tsx';
import { Gauges, SourceChoice } from './gauges.tsx';
import { withoutQuestion } from './mid-roll.ts';
import { startedOver, withEntries, type Entries } from './own-character.ts';
import { Resting } from './resting.tsx';
import { Bands, MOST, Sheet } from './sheet.tsx';
import { freshSitting, nameOf, type Opening, type Sitting } from './sitting.ts';
import { say } from './words/index.ts';

interface Harmed extends Sitting {
  /** The sheet's entries since the last move, and the character before them. They are one step. */
  editing?: { before: Character; entries: Entries };
}

function HitFields(props: { hit: DamageMove; onChange(hit: DamageMove): void }): JSX.Element {
  const { hit, onChange } = props;
  const guards = (['neither', 'resistant', 'immune'] as const).map((value) => ({
    value,
    label: say(value),
  }));
  return (
    <>
      <div class="row">
        <Stepper
          label={say('damage')}
          value={hit.amount}
          min={0}
          max={MOST}
          onChange={(amount) => onChange({ ...hit, amount })}
        />
        <Switch on={hit.armor ?? false} onChange={(armor) => onChange({ ...hit, armor })}>
          {say('useArmor')}
        </Switch>
      </div>
      <OneOf
        label={say('guard')}
        value={hit.immune ? 'immune' : hit.resistant ? 'resistant' : 'neither'}
        options={guards}
        onChange={(it) =>
          onChange({ ...hit, resistant: it === 'resistant', immune: it === 'immune' })
        }
      />
    </>
  );
}

/** Damage to HP, and all that follows from it: Stress, a death move, a rest. */
export function Damage(props: Opening & { first: DamageMove }): JSX.Element {
  const { rules } = props;
  const history = useHistory<Harmed>(
    () => freshSitting(props, props.table?.source ?? 'dice'),
    withoutQuestion,
  );
  const [hit, setHit] = useState(props.first);
  const { table, telling, question, editing } = history.now;
  const character = characterAt(table);
  const { state } = character;
  const made = history.past.length;
  const make = (move: Move): void => makeMove(rules, history, move);
  const edit = (entry: Entries): void => {
    const before = editing?.before ?? character;
    const entries = { ...editing?.entries, ...entry };
    const party = [withEntries(rules.game, before, entries)];
    const next = { table: { ...table, party }, editing: { before, entries } };
    if (editing) history.amend(next);
    else history.push(next, say('characterChanged'));
  };
  const setSource = (source: Source): void =>
    history.push({ table: { ...table, source } }, say('sourceChanged', { source }));
  const restart = (): void => {
    const fresh = freshSitting(props, table.source).table;
    const party = [startedOver(rules.game, characterAt(fresh), character)];
    history.restart({ table: { ...fresh, party } });
  };
  const offer = (move: Move, primary = false): JSX.Element => (
    <Action primary={primary} reason={whyNot(rules, table, move)} onAct={() => make(move)}>
      {nameOf(move)}
    </Action>
  );
  const conditions = { each: conditionsOf(character).map(namedCondition) };
  const drawers = [
    { label: say('rest'), content: <Resting rules={rules} table={table} onMove={make} /> },
    {
      label: say('character'),
      content: (
        <>
          <Sheet game={rules.game} character={character} onChange={edit} />
          <SourceChoice value={table.source} onChange={setSource} />
        </>
      ),
    },
  ];

  return (
    <div class="stack harm">
      <Rewind restart={say('startOver')} history={history} onRestart={restart}>
        {state === 'up' ? say('conditions', { conditions }) : say('state', { state })}
      </Rewind>
      <Gauges rules={rules} table={table} of={['hp', 'stress', 'armor']} />
      <Result telling={telling} turn={question ? `${made}?` : made} asks={question?.asks}>
        <p class="prompt">{say('setDamage')}</p>
      </Result>
      <Answers rules={rules} history={history} />
      {state === 'dying' && !question && (
        <>
          <p class="notice tone-bad">{say('chooseDeathMove')}</p>
          <div class="row">{DEATH_MOVES.map((it) => offer({ do: it }))}</div>
        </>
      )}
      {state === 'unconscious' && <p class="hint">{say('wakeUp')}</p>}
      {state === 'up' && (
        <>
          <div class="row">
            {offer(hit, true)}
            {offer({ do: 'mark-stress', amount: 1 })}
          </div>
          <Bands game={rules.game} character={character} hit={hit} />
          <HitFields hit={hit} onChange={setHit} />
        </>
      )}
      {!question && <Drawers drawers={drawers} />}
    </div>
  );
}
