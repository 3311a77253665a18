import type { JSX } from 'preact';
import type { Who } from '../../duality/engine/deck-moves.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { legalRolls, type Call } from '../engine/legal-rolls.ts';
import { whyNot } from '../engine/legality.ts';
import type { Move, RollMove, TagTeamMove } from '../engine/moves.ts';
import { seatAt, type Table } from '../engine/table.ts';
import { viewOf } from '../engine/view.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Spreads } from '../../../kit/widgets/parts/result.tsx';
import { Track } from '../../../kit/widgets/parts/track.tsx';
import { callFor, carried, WholeCall } from './call.tsx';
import { OtherDice } from '../../duality/widgets/other-dice.tsx';
import type { HalfMade } from './questions.ts';
import { priced, Roller } from './roller.tsx';

export interface Turn extends Pick<HalfMade, 'team'> {
  /** Whose hand is up. */
  who?: Who;
}

interface SpotlightProps {
  rules: HouseRules;
  table: Table;
  round: string;
  turn: Turn;
  call: Call;
  onCall(call: Call): void;
  onTurn(turn: Turn): void;
  onRoll(move: RollMove | TagTeamMove): void;
  onMove(move: Move): void;
}

function PlayerTurn(props: SpotlightProps & { seat: number }): JSX.Element {
  const { rules, table, turn, seat, onCall, onTurn, onRoll } = props;
  const call = callFor(seat, props.call);
  const first = turn.team?.first;
  const starts = !first && turn.team?.starter === seat;
  const moveOf = (roll: RollMove): RollMove | TagTeamMove =>
    first ? { do: 'tag-team', rolls: [first, roll] } : roll;
  const roll = (made: RollMove): void => {
    if (!starts) return onRoll(moveOf(made));
    onCall(carried(call));
    onTurn({ team: { starter: seat, first: made } });
  };
  const [plain] = legalRolls(rules, table, { seat });
  // Before there is a partner, any plain roll of another seat stands in for theirs.
  const [second] = table.seats.length > 1 ? legalRolls(rules, table, { seat: seat ? 0 : 1 }) : [];
  const whyNotStart = (it: RollMove): string | undefined =>
    whyNot(rules, table, second ? { do: 'tag-team', rolls: [it, second] } : it);

  return (
    <Roller
      rules={rules}
      view={viewOf(rules, table, seat)}
      call={call}
      whyNot={(it) => (starts ? whyNotStart(it) : whyNot(rules, table, moveOf(it)))}
      onRoll={roll}
    >
      {second && !first && plain && (
        <Action
          pressed={starts}
          reason={!starts && whyNotStart(plain)}
          onAct={() => onTurn({ who: seat, team: starts ? undefined : { starter: seat } })}
        >
          {priced('Tag Team', { hope: rules.core.costs.team })}
        </Action>
      )}
    </Roller>
  );
}

/** What the one whose hand is up can do. */
export function Spotlight(props: SpotlightProps): JSX.Element {
  const { rules, table, round, turn, call, onCall, onTurn, onMove } = props;
  const { who, team } = turn;
  if (who === 'gm') {
    const cards = table.gm.hand.map((card) => ({ card }));
    return (
      <>
        {cards.length > 0 && <Spreads spreads={[{ label: 'The GM’s hand', cards }]} />}
        <Track
          label="Fear"
          tone="fear"
          value={table.fear}
          max={rules.core.fear.max}
          onNudge={(fear) => onMove({ do: 'adjust', fear })}
        />
        <OtherDice onMove={onMove} />
      </>
    );
  }
  const handsHidden = rules.game.hand > 0 && !rules.moves['show-hands'];
  return (
    <>
      {team?.first && (
        <p class="notice tone-hope" role="status">
          {seatAt(table, team.starter).name} has started a Tag Team. Now the partner rolls.
          <button type="button" class="button quiet" onClick={() => onTurn({ who })}>
            Call it off
          </button>
        </p>
      )}
      {who === undefined && (
        <p class="prompt">Tap your name to {handsHidden ? 'see your hand' : 'roll'}.</p>
      )}
      <WholeCall
        key={round}
        core={rules.core}
        names={table.seats.map((seat) => seat.name)}
        roller={who}
        call={call}
        onChange={onCall}
      />
      {who !== undefined && <PlayerTurn key={`${round} ${who}`} {...props} seat={who} />}
    </>
  );
}
