import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { DiceMove, Who } from '../../duality/engine/deck-moves.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { Call } from '../engine/legal-rolls.ts';
import type { Move } from '../engine/moves.ts';
import type { Table } from '../engine/table.ts';
import { viewOf, type View } from '../engine/view.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { Drawers, type Drawer } from '../../../kit/widgets/parts/drawers.tsx';
import { Discards, Pile, Piles } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { MidRoll, questionText } from './mid-roll.tsx';
import { OtherDice } from '../../duality/widgets/other-dice.tsx';
import { nextQuestion, tellSoFar, type HalfMade, type Underway } from './questions.ts';
import { Seats, Tokens } from './seats.tsx';
import { Spotlight, type Turn } from './spotlight.tsx';

interface CardTableProps {
  rules: HouseRules;
  table: Table;
  /** Changes whenever cards have moved, which puts down any hand that was up. */
  round: string;
  /** The last move that turned a card. */
  telling?: Telling;
  /** Whose hand is up as a round starts. Without one, every hand waits for its owner's tap. */
  seat?: Who;
  /** Whether the GM is someone else, whose hand then shows only on a tap. */
  secret?: boolean;
  /** Who made that move. */
  lastActor?: Who;
  usualDice?(who: Who): DiceMove | undefined;
  call: Call;
  onCall(call: Call): void;
  halfMade?: HalfMade;
  onHalfMade(halfMade?: HalfMade): void;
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

/** A whole Daggerdeck table, for one player or for several. It keeps only whose hand is up. */
export function CardTable(props: CardTableProps): JSX.Element {
  const { rules, table, round, seat, call, onCall, onMove, drawers = [], children } = props;
  const { halfMade: { team, underway } = {}, onHalfMade } = props;
  const [kept, keep] = useState<{ round: string; who?: Who }>();
  // An undo can bring a round back, and the hand that was up then must not come back with it.
  if (kept && kept.round !== round) keep(undefined);
  const turn: Turn = { who: kept?.round === round ? kept.who : seat, team };
  const near = useRef<HTMLDivElement>(null);
  const advance = (to: Underway): void => {
    keep(undefined);
    if (nextQuestion(rules, table, to)) onHalfMade({ underway: to });
    else onMove(to.move);
  };

  const passTurn = (to: Turn): void => {
    keep({ round, who: to.who });
    if (to.team !== team) onHalfMade(to.team && { team: to.team });
    if (to.who === turn.who) return;
    // On a short screen, the hand that comes up, or the seats when it goes down, are out of sight.
    requestAnimationFrame(() => near.current?.scrollIntoView({ block: 'nearest' }));
  };

  const open = viewOf(rules, table);
  const names = open.seats.map((it) => it.name);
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
          <button type="button" class="button quiet" onClick={() => onHalfMade(undefined)}>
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
            {
              label: 'Dice',
              content: (
                <OtherDice
                  key={`${facing} ${names.join()}`}
                  {...{ names, onMove }}
                  first={facing}
                  usual={props.usualDice}
                />
              ),
            },
            { label: 'Discards', content: <AllDiscards view={open} /> },
            ...drawers,
          ]}
        />
      )}
    </div>
  );
}
