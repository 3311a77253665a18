import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { textOf } from '../../../kit/messages/catalog.ts';
import { whyNot } from '../engine/legality.ts';
import { REST_MOVES, type Move, type RestChoice } from '../engine/moves.ts';
import { namedRestMove } from '../engine/names.ts';
import type { DiceRules } from '../engine/rules.ts';
import type { Table } from '../engine/table.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { say } from './words/index.ts';

interface RestingProps {
  rules: DiceRules;
  table: Table;
  onMove(move: Move): void;
}

/** A lone character's choice of moves, and both rests. */
export function Resting({ rules, table, onMove }: RestingProps): JSX.Element {
  const [moves, setMoves] = useState<RestChoice[]>(REST_MOVES.slice(0, rules.game.rests.moves));
  return (
    <>
      {moves.map((chosen, at) => (
        <label class="field">
          <span>{say('restMove', { number: at + 1 })}</span>
          <select
            value={chosen}
            onChange={({ currentTarget }) =>
              setMoves(moves.with(at, currentTarget.value as RestChoice))
            }
          >
            {REST_MOVES.map((value) => (
              <option value={value}>{textOf(namedRestMove(value))}</option>
            ))}
          </select>
        </label>
      ))}
      <div class="row">
        {(['short', 'long'] as const).map((length) => {
          const move: Move = { do: 'rest', length, moves: [moves] };
          return (
            <Action reason={whyNot(rules, table, move)} onAct={() => onMove(move)}>
              {say('restOf', { length })}
            </Action>
          );
        })}
      </div>
    </>
  );
}
