import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { benefitOf, type Attack } from '../engine/benefit.ts';
import { play, type Event, type Move } from '../engine/play.ts';
import { FOE_RULES, type FoeRule, type MomentumGame } from '../engine/rules.ts';
import { acesSeen, draws, startTable, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { toldOutcome, type Telling } from '../../../kit/engine/telling.ts';
import { signed } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Discards, Piles } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { Track } from '../../../kit/widgets/parts/track.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { castOf, type MomentumProps } from './cast.ts';
import { NextCard } from './next-card.tsx';
import { say } from './words/index.ts';

interface Sitting {
  table: Table;
  telling?: Telling;
  /** How many turns this combat has had. */
  turns: number;
}

function after(game: MomentumGame, sitting: Sitting, move: Move): Sitting {
  const { table, turns } = sitting;
  const verdict = play(game, table, move);
  if (!verdict.ok) return sitting;
  // An attack is shown beside the card that it answers.
  const drawn: Event[] =
    move.do === 'attack' && table.turn ? [{ type: 'turn-began', ...table.turn }] : [];
  const telling = tell(game, table, [...drawn, ...verdict.events]);
  if (move.do === 'end-combat') telling.outcome = toldOutcome(say.message('combatOver'), 'plain');
  const next = move.do === 'end-combat' ? 0 : turns + Number(move.do === 'start-turn');
  return { table: verdict.state, telling, turns: next };
}

/** A fight's draws, turn by turn. */
export function Draws(props: MomentumProps & { game: MomentumGame }): JSX.Element {
  const { game } = props;
  const cast = castOf(props);
  const fresh = (foes: FoeRule): Sitting => ({
    table: props.table ? { ...props.table, foes } : startTable(game, { foes }, freshSeed()).state,
    turns: 0,
  });
  const history = useHistory(() => fresh(props.table?.foes ?? game.foes));
  const [immune, setImmune] = useState(false);
  const [harmful, setHarmful] = useState(false);
  const { table, telling, turns } = history.now;
  const { turn } = table;
  const next = cast[turns % cast.length];
  const make = (move: Move): void => history.push(after(game, history.now, move));

  const harmless = Object.values(game.attacks).filter(({ damages }) => !damages);
  const attackButton = (label: string, kind?: string): JSX.Element => {
    const attack: Attack = { kind, immune, damages: harmful || undefined };
    const bonus = turn?.card && turn.attacks === 0 ? benefitOf(game, turn.card, attack).attack : 0;
    return (
      <button type="button" class="button" onClick={() => make({ do: 'attack', ...attack })}>
        {bonus ? say('withBonus', { attack: label, bonus: signed(bonus) }) : label}
      </button>
    );
  };

  return (
    <>
      <Rewind
        restart={say(props.table ? 'startOver' : 'newDeal')}
        history={history}
        onRestart={() => history.restart(fresh(table.foes))}
      >
        {turns > 0 && say('round', { round: Math.ceil(turns / cast.length) })}
      </Rewind>
      <Track
        label={say('aces')}
        tone="critical"
        value={acesSeen(table)}
        max={game.aces.reshuffle}
      />
      <Result
        telling={telling}
        turn={history.past.length}
        beside={<Piles deckSize={table.deck.length} discard={table.discard} telling={telling} />}
      >
        <p class="prompt">{say('drawFirst')}</p>
      </Result>
      {turn && (
        <div class="one-of" role="group" aria-label={say('attack')}>
          <span class="label">
            {say('whoseAttack', { name: turn.name, first: turn.attacks === 0 })}
          </span>
          <div class="chips">
            {Object.entries(game.attacks).map(([kind, { short }]) => attackButton(short, kind))}
            {attackButton(say('other'))}
          </div>
        </div>
      )}
      <div class="row">
        {next && (
          <Action primary onAct={() => make({ do: 'start-turn', ...next })}>
            {say('startTurn', { ...next, draws: draws(table, next.role) })}
          </Action>
        )}
        {turn && <Action onAct={() => make({ do: 'end-combat' })}>{say('endCombat')}</Action>}
      </div>
      {turn && (
        <div>
          <Switch on={immune} onChange={setImmune}>
            {say('immune')}
          </Switch>
          {harmless.length > 0 && (
            <Switch on={harmful} onChange={setHarmful}>
              {say('harmful', { attacks: { or: harmless.map(({ short }) => short) } })}
            </Switch>
          )}
        </div>
      )}
      <Drawers
        drawers={[
          { label: say('nextCard'), content: <NextCard game={game} table={table} /> },
          { label: say('discards'), content: <Discards cards={table.discard} /> },
          {
            label: say('whoDraws'),
            content: (
              <OneOf
                label={say('besides')}
                value={table.foes}
                options={FOE_RULES.map((value) => ({ value, label: say('foes', { foes: value }) }))}
                onChange={(foes) =>
                  history.push({ table: { ...table, foes }, telling, turns }, say('foesChanged'))
                }
              />
            ),
          },
        ]}
      />
    </>
  );
}
