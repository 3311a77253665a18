import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIGNS, type Ask } from '../engine/check.ts';
import { nextFlip } from '../engine/dealer.ts';
import type { Move } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holderOf, nameOf, startTable, type Table } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';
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
import { awaited, isUp } from './plan.ts';
import { CHARACTERS, firstCast, openingMove, type Cast, type Scene } from './scenes.ts';
import { after, afterFlip, promptOf, victor, type Sitting } from './sitting.ts';
import { Zones } from './zones.tsx';

export interface HandOfFourProps {
  scene?: Scene;
  /** A worked example's table, and what its first check asks. */
  table?: Table;
  ask?: Ask;
}

function freshSitting(game: HandOfFourGame, scene: Scene, cast: Cast): Sitting {
  const table = startTable(game, CHARACTERS.slice(0, cast.party), freshSeed());
  return after(game, { table }, openingMove(game, scene, cast));
}

/** The reader's pick, if that creature can still play. Otherwise whoever the table waits for. */
function actorIn(table: Table, picked: number | undefined): number {
  const creatures = table.fight?.creatures;
  if (!creatures) return table.seats[picked ?? 0] ? (picked ?? 0) : 0;
  if (picked !== undefined && creatures[picked]?.out === false) return picked;
  return (
    awaited(table) ??
    Math.max(
      0,
      creatures.findIndex(({ out }) => !out),
    )
  );
}

export function HandOfFour(props: HandOfFourProps & { game: HandOfFourGame }): JSX.Element {
  const { game, table: given } = props;
  const [cast, setCast] = useState(() => firstCast(game));
  const history = useHistory<Sitting>(() =>
    given ? { table: given } : freshSitting(game, props.scene ?? 'chase', cast),
  );
  const [ask, setAsk] = useState<Ask>(props.ask ?? { target: game.targets.usual, suit: 'clubs' });
  const [picked, setPicked] = useState<number>();
  // Counts every change of the table, so that half-made plans are dropped with it.
  const [turn, setTurn] = useState(0);

  const { table, telling, pushing } = history.now;
  const { fight, chase } = table;
  const scene: Scene = fight ? 'fight' : 'chase';
  const who = pushing?.by ?? actorIn(table, picked);
  const { deck, discard } = holderOf(table, who);
  const won = victor(table);

  const change = (act: () => void): void => {
    act();
    setTurn(turn + 1);
    if (fight) setPicked(undefined);
  };
  const make = (move: Move): void => change(() => history.push(after(game, history.now, move)));
  const restart = (next: Cast): void => {
    setCast(next);
    change(() => history.restart(given ? { table: given } : freshSitting(game, scene, next)));
  };
  const changeScene = (next: Scene): void => {
    if (next === scene) return;
    const calm = after(game, { table }, { do: 'end-combat' });
    setPicked(undefined);
    change(() => history.push(after(game, calm, openingMove(game, next, cast))));
  };

  return (
    <div class="stack hand-of-four">
      <Rewind
        restart={given ? 'Start over' : 'New deal'}
        history={history}
        onRewind={() => change(() => {})}
        onRestart={() => restart(cast)}
      >
        {fight && `Round ${fight.round}`}
      </Rewind>
      {!given && (
        <OneOf<Scene>
          label="Scene"
          value={scene}
          options={[
            { value: 'chase', label: 'A chase' },
            { value: 'fight', label: 'A fight' },
          ]}
          onChange={changeScene}
        />
      )}
      {chase && <Track label="Successes" tone="good" value={chase.successes} max={chase.needs} />}
      {fight && <Zones table={table} fight={fight} who={who} onPick={setPicked} />}
      <Result
        telling={telling}
        turn={turn}
        beside={
          <Piles deckSize={deck.length - (pushing ? 1 : 0)} discard={discard} telling={telling} />
        }
      >
        <p class="prompt">Pick your cards.</p>
      </Result>
      <p class="prompt cue" aria-live="polite">
        {promptOf(table, who)}
      </p>
      {!fight && table.seats.length > 1 && !pushing && (
        <OneOf
          label="Who tries"
          value={who}
          options={table.seats.map(({ name, hand }, value) => ({
            value,
            label: `${name} (${hand.length})`,
          }))}
          onChange={setPicked}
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
              {capitalized(sign)}
            </Action>
          ))}
        </div>
      )}
      {!pushing && !won && (
        <Choosing
          key={`${turn} ${who}`}
          {...{ game, table, who, ask }}
          onAsk={setAsk}
          onPlay={make}
          onPush={(move) => change(() => history.push(afterFlip(game, history.now, move)))}
        >
          {fight && isUp(table, who) && (
            <Action onAct={() => make({ do: 'end-turn', by: who })}>End turn</Action>
          )}
          <Action onAct={() => make({ do: 'time-passes' })}>Time Passes</Action>
        </Choosing>
      )}
      {!pushing && won && (
        <Action primary onAct={() => make({ do: 'end-combat' })}>
          End the fight
        </Action>
      )}
      <Drawers
        drawers={[
          { label: 'Discards', content: <Discards cards={discard} /> },
          fight !== undefined &&
            !pushing && {
              label: 'Out of the fight',
              content: (
                <>
                  <p class="hint">You decide how much damage is enough. Who has fallen or fled?</p>
                  <div class="chips">
                    {fight.creatures.map(
                      ({ out }, by) =>
                        !out && (
                          <button
                            key={by}
                            type="button"
                            class="button"
                            onClick={() => make({ do: 'drop', by })}
                          >
                            {capitalized(nameOf(table, by))}
                          </button>
                        ),
                    )}
                  </div>
                </>
              ),
            },
          !given && {
            label: 'Cast',
            content: <CastFields game={game} cast={cast} onCast={restart} />,
          },
        ]}
      />
    </div>
  );
}
