import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { HouseRules } from '../../../engine/daggerdeck/house-rules.ts';
import type { Call } from '../../../engine/daggerdeck/legal-rolls.ts';
import type { Move } from '../../../engine/daggerdeck/moves.ts';
import type { Table, Who } from '../../../engine/daggerdeck/table.ts';
import { viewOf, type View } from '../../../engine/daggerdeck/view.ts';
import type { Telling } from '../../../engine/telling.ts';
import { Drawers, type Drawer } from '../parts/drawers.tsx';
import { Discards, Pile, Piles } from '../parts/piles.tsx';
import { Result } from '../parts/result.tsx';
import { MidRoll, questionText } from './mid-roll.tsx';
import { OtherDice } from './other-dice.tsx';
import { nextQuestion, tellSoFar, type Underway } from './questions.ts';
import { Seats, Tokens } from './seats.tsx';
import { Spotlight, type Turn } from './spotlight.tsx';

interface CardTableProps {
  rules: HouseRules;
  table: Table;
  /** Changes whenever cards have moved, which ends any turn that was being taken. */
  round: string;
  /** The last move that turned a card. */
  telling?: Telling;
  /** Whose hand is up as a round starts. Without one, every hand waits for its owner's tap. */
  seat?: Who;
  /** Whether the GM is someone else, whose hand then shows only on a tap. */
  secret?: boolean;
  /** Who made that move. */
  lastActor?: Who;
  call: Call;
  onCall(call: Call): void;
  onMove(move: Move): void;
  drawers?: (Drawer | false)[];
  /** More ways to go on, under the hand. */
  after?: ComponentChildren;
  /** Goes under the felt. */
  children?: ComponentChildren;
}

function stockName(view: View, stock: number): string {
  const owners = view.seats.filter((seat) => seat.stock === stock);
  if (owners.length === 0) return 'The GM’s discards';
  return owners.length === view.seats.length ? 'Discards' : `${owners[0]?.name}’s discards`;
}

function AllDiscards({ view }: { view: View }): JSX.Element {
  return (
    <>
      {view.stocks.map(({ discard, aside }, at) => (
        <>
          {(at === 0 || discard.length > 0) && (
            <Discards label={stockName(view, at)} cards={discard} />
          )}
          {aside.length > 0 && <Discards label="Set aside" cards={aside} />}
        </>
      ))}
    </>
  );
}

/** At a table of several, the felt says whose cards these are. */
function credited({ seats }: View, { telling, lastActor }: CardTableProps): Telling | undefined {
  const [first, ...rest] = telling?.spreads ?? [];
  const name = lastActor === 'gm' ? 'GM' : seats[lastActor ?? 0]?.name;
  if (!telling || !first || seats.length === 1 || first.label === name) return telling;
  return { ...telling, spreads: [{ ...first, label: `${name}: ${first.label}` }, ...rest] };
}

/** A whole Daggerdeck table, for one player or for several. It keeps only the turn in progress. */
export function CardTable(props: CardTableProps): JSX.Element {
  const { rules, table, round, seat, call, onCall, onMove, drawers = [], children } = props;
  const [kept, keep] = useState<{ round: string; turn: Turn }>();
  // An undo can bring a round back, and the hand that was up then must not come back with it.
  if (kept && kept.round !== round) keep(undefined);
  const turn = kept?.round === round ? kept.turn : { who: seat };
  const near = useRef<HTMLDivElement>(null);
  const setTurn = (to: Turn): void => keep({ round, turn: to });
  const advance = (underway: Underway): void => {
    if (nextQuestion(rules, table, underway)) return setTurn({ who: seat, underway });
    keep(undefined);
    onMove(underway.move);
  };

  const passTurn = (to: Turn): void => {
    setTurn(to);
    if (to.who === turn.who) return;
    // On a short screen, the hand that comes up, or the seats when it goes down, are out of sight.
    requestAnimationFrame(() => near.current?.scrollIntoView({ block: 'nearest' }));
  };

  const open = viewOf(rules, table);
  const names = open.seats.map((it) => it.name);
  const { underway } = turn;
  const question = underway && nextQuestion(rules, table, underway);
  const asked = question && questionText(rules, table, question);
  const telling = question ? tellSoFar(rules, table, question) : credited(open, props);
  const facing = turn.who ?? props.lastActor ?? 0;
  const holder = facing === 'gm' ? open.gm : open.seats[facing];
  const stock = open.stocks[holder?.stock ?? 0];
  const alone = names.length === 1;

  return (
    <div class="card-table">
      <div class="stack">
        {alone && <Tokens core={rules.core} view={open} />}
        <Result
          telling={telling}
          turn={question ? `${round} ${JSON.stringify(underway)}` : round}
          asks={asked}
          beside={
            !question && (
              <Piles
                deckSize={stock?.deckSize ?? 0}
                discard={stock?.discard ?? []}
                telling={telling}
              >
                {alone && rules.game.hole > 0 && (
                  <Pile label="Hole" size={open.seats[0]?.holeSize ?? 0} />
                )}
              </Piles>
            )
          }
        >
          <p class="idle">The cards are shuffled{rules.game.hand > 0 && ' and dealt'}.</p>
        </Result>
        {!question && children}
      </div>
      {underway && question ? (
        <div class="stack near">
          <p class="prompt">{asked}</p>
          <MidRoll
            {...{ rules, table, underway, question }}
            secret={props.secret ?? false}
            onAnswer={advance}
          />
          <button type="button" class="button quiet" onClick={() => keep(undefined)}>
            Take it back
          </button>
        </div>
      ) : (
        <div ref={near} class="stack near">
          {!alone && (
            <Seats view={open} taken={turn.who} onTake={(who) => passTurn({ ...turn, who })} />
          )}
          <Spotlight
            {...{ rules, table, round, turn, call, onCall, onMove }}
            onTurn={passTurn}
            onRoll={(move) => advance({ move, stood: [] })}
          />
          {props.after}
        </div>
      )}
      {!question && (
        <Drawers
          drawers={[
            {
              label: 'Tokens',
              content: <Tokens core={rules.core} view={open} onAdjust={onMove} />,
            },
            { label: 'Dice', content: <OtherDice names={names} onMove={onMove} /> },
            { label: 'Discards', content: <AllDiscards view={open} /> },
            ...drawers,
          ]}
        />
      )}
    </div>
  );
}
