import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIGNS, type Ask } from '../engine/check.ts';
import { nextFlip } from '../engine/dealer.ts';
import type { CardMove, Move } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holderOf, startTable, type Table } from '../engine/table.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Discards, Piles } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { Track } from '../../../kit/widgets/parts/track.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { CastFields } from './cast-fields.tsx';
import { Choosing, forecast } from './choosing.tsx';
import { encounterAt, ENCOUNTERS, firstCast, openingMove, partyOf } from './encounters.ts';
import type { Cast, Encounter } from './encounters.ts';
import { firstPlan, isUp, type Plan } from './plan.ts';
import { after, afterFlip, pickingUndone, promptOf, sittingAt, stepName } from './sitting.ts';
import { victor, withoutPicks, type Sitting } from './sitting.ts';
import { say } from './words/index.ts';
import { Fallen, Zones } from './zones.tsx';

export interface HandOfFourProps {
  /** The one that it opens on. */
  encounter?: Encounter;
  /** A worked example's table, and what its first check asks. */
  table?: Table;
  ask?: Ask;
}

export function HandOfFour(props: HandOfFourProps & { game: HandOfFourGame }): JSX.Element {
  const { game, table: given } = props;
  const deal = (cast: Cast, turn = 0, encounter = props.encounter ?? 'chase'): Sitting => {
    if (given) return sittingAt(given, cast, turn);
    const table = startTable(game, { party: partyOf(cast) }, freshSeed()).state;
    return after(game, sittingAt(table, cast, turn), openingMove(game, encounter, cast));
  };
  const history = useHistory(() => deal(firstCast(game)), pickingUndone);
  const [ask, setAsk] = useState<Ask>(props.ask ?? { target: game.targets.usual, suit: 'clubs' });

  // A step is made from here, so that undoing it doesn't raise its cards again.
  const settled = withoutPicks(history.now);
  const { table, cast, plan, turn, telling, pushing } = history.now;
  const { fight, chase } = table;
  const encounter = encounterAt(table);
  const who = plan.by;
  const { deck, discard } = holderOf(table, who);
  const won = victor(table);

  const step = (move: Move, next: Sitting): void => {
    history.amend(settled);
    history.push(next, stepName(table, move, next));
  };
  const make = (move: Move): void => step(move, after(game, settled, move));
  const push = (move: CardMove): void => step(move, afterFlip(game, settled, move));
  const begin = (next: Encounter): void => {
    const move = openingMove(game, next, cast);
    const calm = after(game, settled, { do: 'end-combat' });
    if (next !== encounter) step(move, after(game, calm, move));
  };
  const restart = (next: Cast): void => history.restart(deal(next, turn + 1, encounter));
  const setPlan = (next: Plan): void => history.amend({ ...history.now, plan: next });
  const takeUp = (next: number): void => {
    if (next !== who && !pushing) setPlan(firstPlan(table, next));
  };

  return (
    <div class="stack hand-of-four">
      <Rewind history={history} restart={given && say('startOver')} onRestart={() => restart(cast)}>
        {fight && say('round', { round: fight.round })}
      </Rewind>
      {!given && !pushing && (
        <OneOf
          label={say('scene')}
          value={encounter}
          options={ENCOUNTERS.map((value) => ({
            value,
            label: say('encounter', { encounter: value }),
          }))}
          onChange={begin}
        />
      )}
      {chase && (
        <Track label={say('successes')} tone="good" value={chase.successes} max={chase.needs} />
      )}
      {fight && <Zones table={table} fight={fight} who={who} onPick={takeUp} />}
      <Result
        telling={telling}
        turn={turn}
        beside={
          <Piles deckSize={deck.length - (pushing ? 1 : 0)} discard={discard} telling={telling} />
        }
      >
        <p class="prompt">{say('pickCards')}</p>
      </Result>
      <p class="prompt cue" aria-live="polite">
        {promptOf(history.now) ?? (!given && !encounter && !pushing && say('nothingOn'))}
      </p>
      {!fight && table.seats.length > 1 && !pushing && (
        <OneOf
          label={say('whoTries')}
          value={who}
          options={table.seats.map(({ name, hand }, value) => ({
            value,
            label: say('withNumber', { name, number: hand.length }),
          }))}
          onChange={takeUp}
        />
      )}
      {pushing && (
        <div class="stack">
          {SIGNS.map((sign) => (
            <Action
              primary
              onAct={() => make({ ...pushing, push: sign })}
              odds={forecast(game, table, pushing, { card: nextFlip(table, who), sign })}
            >
              {say('sign', { sign })}
            </Action>
          ))}
        </div>
      )}
      {!pushing && !won && (
        <Choosing
          key={`${turn} ${who}`}
          {...{ game, table, plan, ask }}
          onPlan={setPlan}
          onAsk={setAsk}
          onPlay={make}
          onPush={push}
        >
          {fight && isUp(table, who) && (
            <Action onAct={() => make({ do: 'end-turn', by: who })}>{say('endTurn')}</Action>
          )}
          <Action onAct={() => make({ do: 'time-passes' })}>{say('timePasses')}</Action>
        </Choosing>
      )}
      {!pushing && won && (
        <Action primary onAct={() => make({ do: 'end-combat' })}>
          {say('endFight')}
        </Action>
      )}
      <Drawers
        drawers={[
          { label: say('discards'), content: <Discards cards={discard} /> },
          fight !== undefined &&
            !pushing && {
              label: say('outOfFight'),
              content: (
                <Fallen table={table} fight={fight} onPick={(by) => make({ do: 'drop', by })} />
              ),
            },
          !given && {
            label: say('cast'),
            content: <CastFields key={JSON.stringify(cast)} {...{ game, cast }} onCast={restart} />,
          },
        ]}
      />
    </div>
  );
}
