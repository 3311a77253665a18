import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { benefitOf, type Attack } from '../engine/benefit.ts';
import { play, type Event, type Move } from '../engine/play.ts';
import { FOE_RULES, type FoeRule, type MomentumGame } from '../engine/rules.ts';
import { acesSeen, draws, startTable, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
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

const FOE_RULE_NAMES: Record<FoeRule, string> = {
  all: 'All foes',
  bosses: 'Bosses only',
  none: 'No foes',
};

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
  if (move.do === 'end-combat') telling.outcome = { text: 'Combat over', tone: 'plain' };
  const next = move.do === 'end-combat' ? 0 : turns + Number(move.do === 'start-turn');
  return { table: verdict.state, telling, turns: next };
}

/** A fight's draws, turn by turn. */
export function Draws(props: MomentumProps & { game: MomentumGame }): JSX.Element {
  const { game } = props;
  const cast = castOf(props);
  const fresh = (foes: FoeRule): Sitting => ({
    table: props.table ?? startTable(game, { foes }, freshSeed()).state,
    turns: 0,
  });
  const history = useHistory(() => fresh(game.foes));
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
        {bonus ? `${label} ${signed(bonus)}` : label}
      </button>
    );
  };

  return (
    <>
      <Rewind
        restart={props.table ? 'Start over' : 'New deal'}
        history={history}
        onRestart={() => history.restart(fresh(table.foes))}
      >
        {turns > 0 && `Round ${Math.ceil(turns / cast.length)}`}
      </Rewind>
      <Track label="Aces" tone="critical" value={acesSeen(table)} max={game.aces.reshuffle} />
      <Result
        telling={telling}
        turn={history.past.length}
        beside={<Piles deckSize={table.deck.length} discard={table.discard} telling={telling} />}
      >
        <p class="prompt">Draw first, then choose the attack.</p>
      </Result>
      {turn && (
        <div class="one-of" role="group" aria-label="Attack">
          <span class="label">
            {turn.name}’s {turn.attacks === 0 ? 'first' : 'next'} attack
          </span>
          <div class="chips">
            {Object.entries(game.attacks).map(([kind, { short }]) => attackButton(short, kind))}
            {attackButton('Other')}
          </div>
        </div>
      )}
      <div class="row">
        {next && (
          <Action primary onAct={() => make({ do: 'start-turn', ...next })}>
            {draws(table, next.role) ? `Draw for ${next.name}` : `${next.name}’s turn`}
            {next.role === 'boss' && ' (boss)'}
          </Action>
        )}
        {turn && <Action onAct={() => make({ do: 'end-combat' })}>End combat</Action>}
      </div>
      {turn && (
        <div>
          {' '}
          <Switch on={immune} onChange={setImmune}>
            The target is immune to criticals
          </Switch>
          {harmless.length > 0 && (
            <Switch on={harmful} onChange={setHarmful}>
              {harmless.map(({ short }) => short).join(' or ')} deals damage
            </Switch>
          )}
        </div>
      )}
      <Drawers
        drawers={[
          { label: 'Next card', content: <NextCard game={game} table={table} /> },
          { label: 'Discards', content: <Discards cards={table.discard} /> },
          {
            label: 'Who draws',
            content: (
              <OneOf
                label="Besides the players"
                value={table.foes}
                options={FOE_RULES.map((value) => ({ value, label: FOE_RULE_NAMES[value] }))}
                onChange={(foes) => history.push({ table: { ...table, foes }, telling, turns })}
              />
            ),
          },
        ]}
      />
    </>
  );
}
