import type { JSX } from 'preact';
import { namedSuit } from '../../../kit/engine/card-names.ts';
import { SUIT_NAMES, type SuitName } from '../../../kit/engine/cards.ts';
import type { Ask } from '../engine/check.ts';
import { initiativeOf } from '../engine/count.ts';
import { nameOf, type Table } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { deedsOf, likeFoes, opponentsOf, zonesBeside, type Plan } from './plan.ts';
import { say } from './words/index.ts';

const HIGHEST_TARGET = 50;

/** What the GM asks of a check. */
export function AskFields({ ask, onAsk }: { ask: Ask; onAsk(ask: Ask): void }): JSX.Element {
  const { target = 0, suit = '', royal = false } = ask;
  return (
    <div class="row ask" role="group" aria-label={say('asksFor')}>
      <Stepper
        label={say('value')}
        value={target}
        min={0}
        max={HIGHEST_TARGET}
        lowest={say('none')}
        onChange={(value) => onAsk({ ...ask, target: value || undefined })}
      />
      <label class="field">
        <span>{say('orSuit')}</span>
        <select
          value={suit}
          onChange={({ currentTarget: { value } }) =>
            onAsk({ ...ask, suit: (value as SuitName) || undefined })
          }
        >
          <option value="">{say('none')}</option>
          {Object.values(SUIT_NAMES).map((name) => (
            <option value={name}>{say('suit', { suit: namedSuit(name) })}</option>
          ))}
        </select>
      </label>
      <Switch on={royal} onChange={(on) => onAsk({ ...ask, royal: on })}>
        {say('orRoyal')}
      </Switch>
    </div>
  );
}

interface DeedFieldsProps {
  table: Table;
  plan: Plan;
  onPlan(plan: Plan): void;
}

/** What a creature in a fight is doing, and to whom. */
export function DeedFields({ table, plan, onPlan }: DeedFieldsProps): JSX.Element {
  const { by: who, deed } = plan;
  const deeds = deedsOf(table, who);
  const alike = deed === 'initiative' ? likeFoes(table, who) : [];
  return (
    <div class="stack deed">
      {deeds.length > 1 && (
        <OneOf
          label={say('action')}
          value={deed}
          options={deeds.map((value) => ({ value, label: say('deed', { deed: value }) }))}
          onChange={(next) => onPlan({ ...plan, deed: next, picks: [], adjust: 0 })}
        />
      )}
      {(deed === 'attack' || deed === 'act') && (
        <OneOf
          label={say('target')}
          value={plan.against}
          options={opponentsOf(table, who).map((value) => ({
            value,
            label: say('withNumber', {
              name: nameOf(table, value),
              number: initiativeOf(table, value),
            }),
          }))}
          onChange={(against) => onPlan({ ...plan, against })}
        />
      )}
      {deed === 'act' && (
        <Stepper
          label={say('lowersBy')}
          value={plan.lowers}
          min={1}
          max={HIGHEST_TARGET}
          onChange={(lowers) => onPlan({ ...plan, lowers })}
        />
      )}
      {deed === 'move' && zonesBeside(table, who).length > 0 && (
        <OneOf
          label={say('to')}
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
          {say('share', { foes: alike.map((other) => nameOf(table, other)) })}
        </Switch>
      )}
    </div>
  );
}
