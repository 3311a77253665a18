import type { JSX } from 'preact';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { OddsKey, useOddsShown } from '../../../kit/widgets/parts/odds-setting.tsx';
import { Discards, Piles } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { CardReadings, CardSwitch } from '../card-dice/parts.tsx';
import { USE_CARDS } from '../card-dice/setting.ts';
import { shuffled } from '../engine/retake.ts';
import { Outlook } from './outlook.tsx';
import { afterRoll, startSitting, type RollerProps } from './sitting.ts';
import { say } from './words/index.ts';

/** A book's own roll, or a worked example of some. */
export function Roller(props: RollerProps): JSX.Element {
  const history = useHistory(() => startSitting(props, freshSeed()));
  const oddsShown = useOddsShown();
  const { now } = history;
  const { roll, inputs, table, takes, telling, thrown } = now;
  const [dice, cards] = [roll.dice.length > 0, roll.cards.length > 0];
  // In an example, the felt may still show another roll.
  const piles = cards && (dice || !telling?.spreads.some((it) => it.dice));
  const count = props.takes?.length ?? 0;
  const shuffle = (): void =>
    history.push(
      { ...now, table: shuffled(table), telling: undefined, thrown: undefined },
      say('shuffled'),
    );

  return (
    <>
      <Rewind
        history={history}
        restart={say('startOver')}
        onRestart={props.takes && (() => history.restart(startSitting(props, freshSeed())))}
      />
      <Result
        telling={telling}
        turn={history.past.length}
        beside={
          piles && <Piles deckSize={table.deck.length} discard={table.discard} telling={telling} />
        }
        after={thrown?.[0] && <CardReadings thrown={thrown} />}
      >
        <p class="prompt">{say('prompt', { dice })}</p>
      </Result>
      {count > 0 && (
        <p class="label">
          {takes.length > 0
            ? say('step', { title: roll.title, step: count - takes.length + 1, count })
            : roll.title}
        </p>
      )}
      <div class="row roll-controls">
        {roll.inputs.map(({ name, label, from, to }) => (
          <Stepper
            key={name}
            label={label}
            value={inputs[name] ?? from}
            min={from}
            max={to}
            sign={from < 0}
            onChange={(value) => history.amend({ ...now, inputs: { ...inputs, [name]: value } })}
          />
        ))}
        <Action primary onAct={() => history.push(afterRoll(now, props, USE_CARDS.isOn()))}>
          {say(takes.length > 0 ? 'retake' : 'roll', { dice })}
        </Action>
        {cards && <Action onAct={shuffle}>{say('shuffle')}</Action>}
      </div>
      {oddsShown && <Outlook roll={roll} inputs={inputs} deck={table.deck} />}
      <div class="row roll-settings">
        {dice && <CardSwitch />}
        <OddsKey of={[]} />
      </div>
      {cards && (
        <Drawers
          drawers={[{ label: say('discards'), content: <Discards cards={table.discard} /> }]}
        />
      )}
    </>
  );
}
