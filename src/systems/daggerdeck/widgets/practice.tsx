import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Who } from '../../duality/engine/deck-moves.ts';
import { twistsFor } from '../engine/house-rules.ts';
import type { Choice, HouseRules } from '../engine/house-rules.ts';
import type { Call } from '../engine/legal-rolls.ts';
import { whyNot } from '../engine/legality.ts';
import type { Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { dealTable } from '../engine/setup.ts';
import type { Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { actorOf } from '../examples/facts.ts';
import { loneTable, sampleCall, sampleTable, showsOff } from '../examples/sample.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { callOf, carried } from './call.tsx';
import { CardTable } from './card-table.tsx';
import type { HalfMade } from './questions.ts';
import { choiceTitles, GamePicker, rulesFor, TwistPicker } from './rule-picker.tsx';

export interface PracticeProps extends Choice {
  /** A worked example's opening table, and the moves that it goes on to make. */
  table?: Table;
  moves?: Move[];
}

interface Moment {
  choice: Choice;
  table: Table;
  round: number;
  /** The move that led here. */
  move?: Move;
  telling?: Telling;
  actor?: Who;
}

let rounds = 0;

/** Each table that the example passes through, with the move that it makes there. */
function writtenMoves(rules: HouseRules, { table, moves = [] }: PracticeProps): Map<string, Move> {
  const written = new Map<string, Move>();
  for (const move of moves) {
    const verdict = table && play(rules, table, move);
    if (!verdict?.ok) break;
    written.set(JSON.stringify(table), move);
    table = verdict.state;
  }
  return written;
}

/** The widget of a rules page: a table to try things on, fresh or set as in a worked example. */
export function Practice({ book, ...props }: PracticeProps & { book: RuleSet }): JSX.Element {
  const opening: Choice = { game: props.game, twists: props.twists, options: props.options };
  const written = useMemo(() => writtenMoves(rulesFor(book, opening), props), []);
  const writtenAt = (table: Table): Move | undefined => written.get(JSON.stringify(table));
  const dealt = (choice: Choice, table?: Table): Moment => ({
    choice,
    table: table ?? sampleTable(rulesFor(book, choice), freshSeed()),
    round: ++rounds,
  });

  const history = useHistory(() => dealt(opening, props.table));
  const { now } = history;
  const { choice, table } = now;
  const rules = rulesFor(book, choice);
  const next = writtenAt(table);
  const [call, setCall] = useState<Call>(() => callOf(next) ?? sampleCall(rules));
  const [begun, setBegun] = useState<{ round: number; halfMade?: HalfMade }>();
  if (begun && begun.round !== now.round) setBegun(undefined);

  const make = (move: Move): void => {
    const verdict = play(rules, table, move);
    if (!verdict.ok) return;
    const after = { ...now, move, table: verdict.state };
    const telling = tell(rules, table, verdict.events);
    // A token moved by hand leaves the last roll on the felt.
    const quiet = move.do === 'adjust' && move !== next;
    history.push(quiet ? after : { ...after, telling, actor: actorOf(move), round: ++rounds });
    const { advantage, disadvantage } = call;
    const again = callOf(move) ? { ...carried(call), advantage, disadvantage } : call;
    setCall(callOf(writtenAt(after.table)) ?? again);
  };
  const undo = (): void => {
    history.undo?.();
    setCall(callOf(now.move) ?? call);
  };
  const restart = (): void => {
    if (props.table) {
      history.restart(dealt(opening, props.table));
      setCall(callOf(writtenAt(props.table)) ?? call);
    } else {
      history.push(dealt(choice, loneTable(rules, freshSeed())));
    }
  };
  const twist = (to: Choice): void =>
    history.push(dealt(to, dealTable(rulesFor(book, to), table).state));
  const picking = { book, choice };

  return (
    <>
      <Rewind
        history={{ ...history, undo: history.undo && undo }}
        onRestart={restart}
        restart={props.table && 'Start over'}
      >
        {choiceTitles(book, choice).join(' · ')}
      </Rewind>
      <CardTable
        {...{ rules, table, call }}
        round={String(now.round)}
        telling={now.telling}
        seat={table.seats.length === 1 ? 0 : next ? actorOf(next) : (now.actor ?? 0)}
        lastActor={now.actor}
        onCall={setCall}
        halfMade={begun?.round === now.round ? begun.halfMade : undefined}
        onHalfMade={(halfMade) => setBegun({ round: now.round, halfMade })}
        onMove={make}
        after={
          !props.table &&
          !showsOff(rules, table) && (
            <button type="button" class="button quiet" onClick={() => history.push(dealt(choice))}>
              Deal a hand that suits the twist
            </button>
          )
        }
        drawers={[
          {
            label: twistsFor(book, choice.game).length > 0 ? 'Twists' : 'Rules',
            content: (
              <>
                {!props.table && (
                  <GamePicker {...picking} onChange={(to) => history.push(dealt(to))} />
                )}
                <TwistPicker {...picking} onChange={twist} />
              </>
            ),
          },
        ]}
      >
        {next && (
          <div class="written">
            <Action reason={whyNot(rules, table, next)} onAct={() => make(next)}>
              {history.past.length > 0 ? 'Play the next move as written' : 'Play it as written'}
            </Action>
          </div>
        )}
      </CardTable>
    </>
  );
}
