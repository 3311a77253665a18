import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { harmOf, thresholdsOf } from '../../../engine/duality-dice/harm.ts';
import { whyNot } from '../../../engine/duality-dice/legality.ts';
import { DEATH_MOVES, type DamageMove, type Move } from '../../../engine/duality-dice/moves.ts';
import { SEVERITIES, type DiceGame } from '../../../engine/duality-dice/rules.ts';
import {
  characterAt,
  conditionsOf,
  type Character,
  type Table,
} from '../../../engine/duality-dice/table.ts';
import { capitalized } from '../../../engine/words.ts';
import { Action } from '../parts/action.tsx';
import { Drawers } from '../parts/drawers.tsx';
import { Rewind, useHistory } from '../parts/history.tsx';
import { Result } from '../parts/result.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { OneOf, Switch } from '../parts/switch.tsx';
import { Gauges, SourceChoice } from './gauges.tsx';
import { Resting } from './resting.tsx';
import { after, freshSitting, MOVE_NAMES, type Opening } from './sitting.ts';

const GUARDS = [
  { value: 'none', label: 'Neither' },
  { value: 'resistant', label: 'Resistant' },
  { value: 'immune', label: 'Immune' },
] as const;

const MOST = 99;

interface SheetProps {
  game: DiceGame;
  character: Character;
}

/** The three bands of damage, with the one that the next hit would land in. */
function Bands({ game, character, hit }: SheetProps & { hit: DamageMove }): JSX.Element {
  const thresholds = thresholdsOf(game, character);
  const { severity } = harmOf(game, thresholds, hit);
  return (
    <ol class="bands" aria-label="Thresholds">
      {SEVERITIES.map((band, at) => (
        <li aria-current={band === severity || undefined}>
          <b>{capitalized(band)}</b>
          <span>
            {at === 0 ? `Under ${thresholds[0]}` : `${thresholds[at - 1]} and up`}
            <br />
            {game.marks[band]} HP
          </span>
        </li>
      ))}
    </ol>
  );
}

function Sheet(props: SheetProps & { onChange(to: Partial<Character>): void }): JSX.Element {
  const { game, character, onChange } = props;
  const { hp, hpSlots, armor, armorScore, level, state } = character;
  const [major, severe] = thresholdsOf(game, character);
  const marked = armorScore - armor;
  return (
    <div class="row">
      <Stepper
        label="Major"
        value={major}
        min={1}
        max={MOST}
        onChange={(to) => onChange({ thresholds: [to, Math.max(to, severe)] })}
      />
      <Stepper
        label="Severe"
        value={severe}
        min={major}
        max={MOST}
        onChange={(to) => onChange({ thresholds: [major, to] })}
      />
      <Stepper
        label="HP slots"
        value={hpSlots}
        min={Math.min(hpSlots, hp + 1)}
        max={state === 'up' ? game.slots.hp : hpSlots}
        onChange={(to) => onChange({ hpSlots: to })}
      />
      <Stepper
        label="Armor Score"
        value={armorScore}
        min={0}
        max={MOST}
        onChange={(to) => onChange({ armorScore: to, armor: Math.max(0, to - marked) })}
      />
      <Stepper
        label="Level"
        value={level}
        min={1}
        max={game.levels.most}
        onChange={(to) => onChange({ level: to })}
      />
    </div>
  );
}

/** Damage to HP, and all that follows from it: Stress, a death move, a rest. */
export function Damage(props: Opening & { first: DamageMove }): JSX.Element {
  const { rules } = props;
  const history = useHistory(() => freshSitting(props, props.table?.source ?? 'dice'));
  const [hit, setHit] = useState(props.first);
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
        onUndo={history.undo}
        onRestart={() => history.restart(freshSitting(props, table.source))}
      >
        {plight.map(capitalized).join(', ')}
      </Rewind>
      <Gauges rules={rules} table={table} of={['hp', 'stress', 'armor']} />
      <Result telling={telling} turn={history.past.length}>
        <p class="prompt">Set the damage, and see what it costs.</p>
      </Result>
      {state === 'dying' && <div class="row">{DEATH_MOVES.map((it) => offer({ do: it }))}</div>}
      {state === 'unconscious' && <p class="hint">Take a rest to wake up.</p>}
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
