import type { JSX } from 'preact';
import { SUIT_NAMES, type SuitName } from '../../../kit/engine/cards.ts';
import type { Ask } from '../engine/check.ts';
import { initiativeOf } from '../engine/count.ts';
import { nameOf, type Table } from '../engine/table.ts';
import { capitalized, listed } from '../../../kit/engine/words.ts';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { deedsOf, likeFoes, opponentsOf, zonesBeside, type Deed, type Plan } from './plan.ts';

const HIGHEST_TARGET = 50;

const DEED_NAMES: Record<Deed, string> = {
  check: 'Check',
  attack: 'Attack',
  act: 'Hinder',
  move: 'Move',
  defend: 'Defend',
  spend: 'Minor',
  initiative: 'Initiative',
};

/** What the GM asks of a check. */
export function AskFields({ ask, onAsk }: { ask: Ask; onAsk(ask: Ask): void }): JSX.Element {
  const { target = 0, suit = '', royal = false } = ask;
  return (
    <div class="row ask" role="group" aria-label="The check asks for">
      <Stepper
        label="Value"
        value={target}
        min={0}
        max={HIGHEST_TARGET}
        lowest="None"
        onChange={(value) => onAsk({ ...ask, target: value || undefined })}
      />
      <label class="field">
        <span>Or suit</span>
        <select
          value={suit}
          onChange={({ currentTarget: { value } }) =>
            onAsk({ ...ask, suit: (value as SuitName) || undefined })
          }
        >
          <option value="">None</option>
          {Object.values(SUIT_NAMES).map((name) => (
            <option value={name}>{capitalized(name)}</option>
          ))}
        </select>
      </label>
      <Switch on={royal} onChange={(on) => onAsk({ ...ask, royal: on })}>
        Or a royal
      </Switch>
    </div>
  );
}

interface DeedFieldsProps {
  table: Table;
  who: number;
  plan: Plan;
  onPlan(plan: Plan): void;
}

/** What a creature in a fight is doing, and to whom. */
export function DeedFields({ table, who, plan, onPlan }: DeedFieldsProps): JSX.Element {
  const { deed } = plan;
  const deeds = deedsOf(table, who);
  const alike = deed === 'initiative' ? likeFoes(table, who) : [];
  return (
    <div class="stack deed">
      {deeds.length > 1 && (
        <OneOf
          label="Action"
          value={deed}
          options={deeds.map((value) => ({ value, label: DEED_NAMES[value] }))}
          onChange={(next) => onPlan({ ...plan, deed: next, picks: [], adjust: 0 })}
        />
      )}
      {(deed === 'attack' || deed === 'act') && (
        <OneOf
          label="Target"
          value={plan.against}
          options={opponentsOf(table, who).map((value) => ({
            value,
            label: `${capitalized(nameOf(table, value))} (${initiativeOf(table, value)})`,
          }))}
          onChange={(against) => onPlan({ ...plan, against })}
        />
      )}
      {deed === 'act' && (
        <Stepper
          label="Lowers its initiative by"
          value={plan.lowers}
          min={1}
          max={HIGHEST_TARGET}
          onChange={(lowers) => onPlan({ ...plan, lowers })}
        />
      )}
      {deed === 'move' && zonesBeside(table, who).length > 0 && (
        <OneOf
          label="To"
          value={plan.to}
          options={zonesBeside(table, who).map((value) => ({
            value,
            label: capitalized(table.fight?.zones[value] ?? ''),
          }))}
          onChange={(to) => onPlan({ ...plan, to })}
        />
      )}
      {alike.length > 0 && (
        <Switch on={plan.shares} onChange={(shares) => onPlan({ ...plan, shares })}>
          Share the card with {listed(alike.map((other) => nameOf(table, other)))}
        </Switch>
      )}
    </div>
  );
}
