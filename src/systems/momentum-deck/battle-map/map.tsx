import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { reasonOf } from '../../../kit/engine/verdict.ts';
import { mapDrawing } from './drawing.ts';
import { favorText, isAce } from '../engine/benefit.ts';
import { MOST_ACROSS, play, playAll, objectionToMap, type Move } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { cardUnder, squareName, startTable, type Table } from '../engine/table.ts';
import { theCard } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { castOf, type Fighter, type MomentumProps } from '../widgets/cast.ts';
import { printMap } from './print-map.tsx';

type Size = MomentumGame['map'];

export interface MapProps extends MomentumProps {
  size?: Size;
}

/** The players start from the top left, and the foes from the bottom right. */
function placed(game: MomentumGame, table: Table, cast: readonly Fighter[]): Table {
  const free = [...(table.map?.cards.keys() ?? [])];
  const moves = cast.map(({ name, role }): Move => {
    return { do: 'place', name, square: role === 'player' ? free.shift() : free.pop() };
  });
  const verdict = playAll(game, table, moves);
  return verdict.ok ? verdict.state : table;
}

function sizeOf(table: Table | undefined): Size | undefined {
  const { map } = table ?? {};
  return map && { columns: map.columns, rows: map.cards.length / map.columns };
}

function dealt(game: MomentumGame, size: Size): Table {
  const table = startTable(game, {}, freshSeed()).state;
  const verdict = play(game, table, { do: 'deal-map', ...size });
  return verdict.ok ? verdict.state : table;
}

export function DealtMap(props: MapProps & { game: MomentumGame }): JSX.Element | null {
  const { game } = props;
  const cast = castOf(props);
  const [size, setSize] = useState(props.size ?? sizeOf(props.table) ?? game.map);
  const [table, setTable] = useState(() => placed(game, props.table ?? dealt(game, size), cast));
  const [moving, setMoving] = useState(cast[0]?.name ?? '');
  const { map } = table;
  if (!map) return null;

  const tap = (square: number): void => {
    const there = map.tokens.find((token) => token.square === square);
    const verdict = play(game, table, { do: 'place', name: moving, square });
    if (there) setMoving(there.name);
    else if (verdict.ok) setTable(verdict.state);
  };
  const under = cardUnder(map, moving);

  return (
    <>
      <OneOf
        label="Choose a token, then tap a square"
        value={moving}
        options={cast.map(({ name }) => ({ value: name, label: name }))}
        onChange={setMoving}
      />
      <div class="squares" role="group" aria-label="The map" style={{ '--columns': map.columns }}>
        {map.cards.map((card, square) => {
          const token = map.tokens.find((it) => it.square === square)?.name;
          const foe = cast.some(({ name, role }) => name === token && role !== 'player');
          return (
            <button
              type="button"
              class={isAce(card) ? 'square ace' : 'square'}
              aria-current={token === moving}
              onClick={() => tap(square)}
            >
              <span class="visually-hidden">{squareName(map.columns, square)}</span>
              <InlineCard card={card} />
              <span class="favor">{favorText(game, card, 'short')}</span>
              {token && <b class={foe ? 'token foe' : 'token'}>{token}</b>}
            </button>
          );
        })}
      </div>
      <p class={`notice tone-${under && isAce(under) ? 'critical' : 'good'}`} role="status">
        {under ? (
          <span>
            {moving} stands on {theCard(under)}: <b>{favorText(game, under)}</b>
          </span>
        ) : (
          `${moving} is off the map.`
        )}
      </p>
      <div class="row">
        {(['columns', 'rows'] as const).map((side) => (
          <Stepper
            label={side === 'rows' ? 'Rows' : 'Columns'}
            value={size[side]}
            min={1}
            max={MOST_ACROSS}
            onChange={(value) => setSize({ ...size, [side]: value })}
          />
        ))}
      </div>
      <div class="row">
        <Action
          primary
          reason={reasonOf(objectionToMap(size.columns, size.rows))}
          onAct={() => setTable(placed(game, dealt(game, size), cast))}
        >
          Deal a new map
        </Action>
        <Action onAct={() => printMap(mapDrawing(game, map))}>Print this map</Action>
      </div>
    </>
  );
}
